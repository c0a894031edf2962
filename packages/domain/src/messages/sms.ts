import { m } from "@hamper/messages";
import type { Locale } from "@hamper/messages/runtime";

type Language = { locale: Locale };

/** One character outside GSM's basic alphabet, as all of Arabic is, shrinks a segment from 160 to 70. */
const gsmAlphabet = /^[\w\n\r @£$¥èéùìòÇØøÅåΔΦΓΛΩΠΨΣΘΞÆæßÉ!"#¤%&'()*+,\-./:;<=>?¡ÄÖÑÜ§¿äöñüà]*$/;

/** Each segment is paid for as a whole SMS. */
function isOneSegment(body: string): boolean {
  return body.length <= (gsmAlphabet.test(body) ? 160 : 70);
}

/** Whether a sentence leaves room in one segment for the laundry's whole name. */
export function fitsWithName(laundryName: string, sentence: string, language: Language): boolean {
  return isOneSegment(signed(nameInSms(laundryName), sentence, language));
}

/** The sentence, after as much of the laundry's name as fits in one segment. */
export function smsBody(laundryName: string, sentence: string, language: Language): string {
  const words = nameInSms(laundryName).split(" ");
  const letters = [...(words[0] ?? "")];
  const names = [
    ...words.map((_, dropped) => words.slice(0, words.length - dropped).join(" ")),
    ...letters.map((_, dropped) => letters.slice(0, letters.length - dropped).join("")),
  ];
  return names.map((name) => signed(name, sentence, language)).find(isOneSegment) ?? sentence;
}

function signed(laundry: string, sentence: string, language: Language): string {
  return laundry ? m.msg_sms({ laundry, sentence }, language) : sentence;
}

/** The UAE's networks drop an SMS with a link or a phone number, even one that is part of a laundry's name. */
function nameInSms(laundryName: string): string {
  return laundryName
    .replace(/\w+:\/\/|www\.|\+?\p{Nd}([\s()-]*\p{Nd}){5,}/giu, "")
    .replace(/\.(?=\S)/g, " ")
    .replace(/[‘’]/g, "'")
    .replace(/\p{Pd}/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
}
