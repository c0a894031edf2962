let speaker: AudioContext | undefined;

/** Someone with an armful of bags does not look at the screen: short and high is good, long and low is not. */
export function beep(isGood: boolean): void {
  navigator.vibrate?.(isGood ? 30 : [120, 60, 120]);
  speaker ??= new AudioContext();
  void speaker.resume();
  const tone = new OscillatorNode(speaker, { frequency: isGood ? 1320 : 220, type: "triangle" });
  tone.connect(new GainNode(speaker, { gain: 0.3 })).connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + (isGood ? 0.08 : 0.4));
}
