import { fold } from './text.ts';

/** Names that are shared with a well-known place abroad, such as Laguna or San Jose, are left out. */
const PLACES = `philippines, pilipinas, ph, luzon, visayas, mindanao,
  manila, makati, taguig, pasay, quezon, intramuros, corregidor, antipolo, rizal, tagaytay, cavite, taal,
  batangas, anilao, laiya, nasugbu, calatagan, pagsanjan, caliraya, balesin, bataan, subic, zambales, clark,
  pampanga, pinatubo, baler, pangasinan, bolinao, hundred islands, la union, baguio, sagada, banaue, ifugao,
  kalinga, ilocos, vigan, laoag, pagudpud, batanes, basco, tuguegarao, cagayan de oro, cagayan, cdo,
  bicol, albay, legazpi, legaspi, mayon, naga, caramoan, camarines, calaguas, sorsogon, donsol, catanduanes, masbate,
  mindoro, puerto galera, marinduque, romblon, palawan, puerto princesa, el nido, coron, busuanga, port barton,
  balabac, amanpulo, boracay, caticlan, kalibo, aklan, capiz, roxas, iloilo, guimaras, gigantes, bacolod, negros,
  sipalay, dumaguete, apo island, siquijor, cebu, mactan, moalboal, oslob, bantayan, malapascua, camotes,
  bohol, panglao, tagbilaran, leyte, tacloban, ormoc, kalanggaman, samar, biliran,
  siargao, surigao, dinagat, butuan, camiguin, bukidnon, iligan, dapitan, dakak, dipolog, zamboanga, davao, samal,
  general santos, gensan, cotabato, lake sebu, tawi tawi`.split(/,\s+/);

const PLACE = new RegExp(String.raw`\b(?:${PLACES.join('|')})\b`, 'g');
const FILLER =
  /\b(?:and|to|via|the|in|of|from|metro|city|province|islands?|beach|norte|sur|del|north|south|oriental|occidental|tour|trip|package|getaway|holiday|family|days?|nights?|\d[\ddn]*)\b/g;

/**
 * True when the text names places in the Philippines and nothing else. Anything unknown counts as abroad, because a
 * needless passport warning costs less than a missing one.
 */
export function isInPhilippines(destination: string | null | undefined): boolean {
  const words = fold(destination ?? '').replace(/[^\p{L}\d]+/gu, ' ');
  const rest = words.replace(PLACE, '');
  return rest !== words && rest.replace(FILLER, '').trim() === '';
}
