/** A clock that moves only when told to. A time with no zone is Dubai's: "2027-01-11 08:00". */
export function createClock(start) {
  const read = (time) => new Date(/Z$/.test(time) ? time : `${time.replace(" ", "T")}+04:00`).getTime();
  let ms = read(start);
  return {
    now: () => new Date(ms),
    set(time) {
      ms = read(time);
    },
    advance({ days = 0, hours = 0, minutes = 0, seconds = 0 }) {
      ms += (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000;
    },
  };
}
