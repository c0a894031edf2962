// Model-written, not surveyed: the centres are approximate.
import type { Place } from "./place.ts";

export const ajman: Place[] = [
  ["Ajman Corniche", "كورنيش عجمان", 25.412, 55.433],
  ["Al Hamidiya", "الحميدية", 25.398, 55.52],
  ["Al Jurf", "الجرف", 25.412, 55.505],
  ["Al Mowaihat", "المويهات", 25.37, 55.493],
  ["Al Nakhil", "النخيل", 25.41, 55.441],
  ["Al Nuaimiya", "النعيمية", 25.386, 55.452],
  ["Al Rashidiya", "الراشدية", 25.398, 55.447],
  ["Al Rawda", "الروضة", 25.384, 55.498],
  ["Al Yasmeen", "الياسمين", 25.37, 55.57],
  ["Al Zorah", "الزوراء", 25.435, 55.48],
  ["Emirates City", "مدينة الإمارات", 25.4, 55.572],
];

export const ummAlQuwain: Place[] = [
  ["Al Raas", "الراس", 25.566, 55.552],
  ["Al Ramlah", "الرملة", 25.52, 55.575],
  ["Al Salamah", "السلمة", 25.492, 55.596],
  ["Falaj Al Mualla", "فلج المعلا", 25.355, 55.853],
  ["Old Town", "المدينة القديمة", 25.583, 55.567],
];

export const rasAlKhaimah: Place[] = [
  ["Al Dhait", "الظيت", 25.735, 55.925],
  ["Al Hamra Village", "قرية الحمراء", 25.692, 55.782],
  ["Al Mamourah", "المعمورة", 25.808, 55.98],
  ["Al Marjan Island", "جزيرة المرجان", 25.678, 55.742],
  ["Al Nakheel", "النخيل", 25.793, 55.968],
  ["Al Rams", "الرمس", 25.878, 56.026],
  ["Dafan Al Khor", "دفان الخور", 25.78, 55.945],
  ["Khuzam", "خزام", 25.765, 55.94],
  ["Mina Al Arab", "ميناء العرب", 25.72, 55.838],
];

export const fujairah: Place[] = [
  ["Al Aqah", "العقة", 25.497, 56.36],
  ["Al Faseel", "الفصيل", 25.148, 56.351],
  ["Dibba", "دبا", 25.592, 56.262],
  ["Madhab", "مضب", 25.143, 56.327],
  ["Masafi", "مسافي", 25.301, 56.162],
  ["Merashid", "مريشيد", 25.115, 56.338],
  ["Mirbah", "مربح", 25.275, 56.364],
  ["Sakamkam", "سكمكم", 25.175, 56.332],
];
