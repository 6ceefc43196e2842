/** What one line of a display prints about a flight, before years and zones are known. */
export interface PrintedFlight {
  flight: string;
  from: string;
  to: string;
  /** `23OCT`. */
  date: string;
  /** Monday is 1. */
  weekday: number | undefined;
  status: string | undefined;
  /** `HH:mm`. */
  departs: string;
  arrives: string;
  arrivalDate: string | undefined;
  daysLater: number | undefined;
}

export interface Unreadable {
  reason: string;
}

// Every pattern here has bounded repeats, and is given a line with single spaces, so reading takes linear time.
const NUMBER = String.raw`\d{1,2}(?: ?\. ?| )`;
const AIRLINE = String.raw`[A-Z][A-Z\d]|\d[A-Z]`;
const DATE = String.raw`\d{1,2}[A-Z]{3}`;
const TIME = String.raw`(?:\d{3,4}[APNM]|\d{4})`;

const START = new RegExp(
  String.raw`^(?:${NUMBER})?(?<airline>${AIRLINE}) ?(?<number>\d{1,4}) ?[A-Z]? (?<date>${DATE})` +
    String.raw`(?: (?<weekday>[1-7MTWQFJS]))?[ *]{1,2}(?<from>[A-Z]{3}) ?(?<to>[A-Z]{3})[ *]{1,2}` +
    String.raw`(?:(?<status>[A-Z]{2}) ?\d{1,2} )?(?<rest>.*)`,
);
// Amadeus may print a check-in time and a terminal first. Galileo marks another day before the arrival, the others after.
const TIMES = new RegExp(
  String.raw`^(?:${TIME} )?(?:[A-Z\d]{1,2} )?(?<departs>${TIME}) ?(?<before>[#*+-])? ?(?<arrives>${TIME})` +
    String.raw`(?<after> ?[+|¥‡#-]\d?|(?<=[APNM])[12])?(?![A-Z\d])(?: (?<arrivalDate>${DATE})\b)?(?<tail>.*)`,
);
const NAMED_WEEKDAY = /\b(MO|TU|WE|TH|FR|SA|SU)(?:\/(?:MO|TU|WE|TH|FR|SA|SU))?(?= |$)/;
const LOCATOR = new RegExp(String.raw`(?:/DC(?:${AIRLINE})\*|\b(?:${AIRLINE})/)([A-Z\d]{5,7})(?= |$)`);

const FLIGHT_NUMBER = String.raw`(?:${AIRLINE}) ?(?:\d{1,5}|OPEN)[A-Z]?\b`;
const NUMBERED_FLIGHT = new RegExp(`^${NUMBER}${FLIGHT_NUMBER}`);
const DATED_ROUTE = new RegExp(String.raw`${DATE}(?: \w)?[ *]{1,2}[A-Z]{6}\b`);
const SIGNS_OF_A_FLIGHT = [
  new RegExp(String.raw`\b${FLIGHT_NUMBER}`),
  /\b\d{1,2} ?(?:JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)(?:\d\d){0,2}\b/,
  /\b[A-Z]{6}[ *][A-Z]{2}\d|\b[A-Z]{3} ?[-–>] ?[A-Z]{3}\b/,
  new RegExp(String.raw`\b${TIME}[ #*-]{0,3}${TIME}\b|\b\d\d?:\d\d\b`),
];
const OTHER_ELEMENT = new RegExp(
  String.raw`^(?:${NUMBER})?\*?(?:SSR|OSI|RM[A-Z]?|AP[A-Z]?|OP[CW]|HHL|HTL|CCR|CAR)\b|^RP/|^\S{6}/\S\S .{0,20} AG \d`,
);

const WEEKDAY_NAMES = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];
const SABRE_WEEKDAYS = 'MTWQFJS';
const DAYS_BY_MARK: Record<string, number> = { '#': 1, '+': 1, '*': 2, '-': -1 };

/** `910A`, `1200N` (noon), `1200M` (midnight) or `2117`. */
function readClock(printed: string): string | undefined {
  const half = /[APNM]$/.exec(printed)?.[0];
  const digits = Number.parseInt(printed, 10);
  const [hour, minute] = [Math.floor(digits / 100), digits % 100];
  if (minute > 59 || (half ? hour < 1 || hour > 12 : hour > 23)) return undefined;
  if ((half === 'N' || half === 'M') && hour !== 12) return undefined;
  const hours = half ? (hour % 12) + (half === 'P' || half === 'N' ? 12 : 0) : hour;
  return `${String(hours).padStart(2, '0')}:${String(minute).padStart(2, '0')}`;
}

function readDaysLater(before: string | undefined, after: string | undefined): number | undefined {
  if (before) return DAYS_BY_MARK[before];
  if (!after) return undefined;
  return (after.includes('-') ? -1 : 1) * Number(/\d/.exec(after)?.[0] ?? 1);
}

function readWeekday(afterDate: string | undefined, tail: string): number | undefined {
  if (afterDate) return Number(afterDate) || SABRE_WEEKDAYS.indexOf(afterDate) + 1;
  return WEEKDAY_NAMES.indexOf(NAMED_WEEKDAY.exec(tail)?.[1] ?? '') + 1 || undefined;
}

function looksLikeAFlight(line: string): boolean {
  if (OTHER_ELEMENT.test(line)) return false;
  if (NUMBERED_FLIGHT.test(line) || DATED_ROUTE.test(line)) return true;
  return SIGNS_OF_A_FLIGHT.filter((sign) => sign.test(line)).length >= 2;
}

export function readLocator(line: string): string | null {
  return LOCATOR.exec(line)?.[1] ?? null;
}

/** Takes a line in capitals with single spaces. Names, remarks and headings give nothing. */
export function readDisplayLine(line: string): PrintedFlight | Unreadable | undefined {
  const start = START.exec(line)?.groups;
  if (!start) {
    return looksLikeAFlight(line)
      ? { reason: 'Its flight number, date or airports are not clear' }
      : undefined;
  }
  const { airline, number, date = '', from = '', to = '', status, rest = '' } = start;
  const times = TIMES.exec(rest)?.groups;
  if (!times) return { reason: 'Its times are missing or not clear' };

  const { departs: leaves = '', arrives: lands = '', before, after, arrivalDate, tail = '' } = times;
  const [departs, arrives] = [readClock(leaves), readClock(lands)];
  // One time with A or P and one without means that the line was cut short.
  if (!departs || !arrives || /\d$/.test(leaves) !== /\d$/.test(lands) || (before && after))
    return { reason: 'Its times are not clear' };
  if (DATED_ROUTE.test(tail)) return { reason: 'Put each flight on a line of its own' };

  return {
    flight: `${airline}${Number(number)}`,
    weekday: readWeekday(start.weekday, tail),
    daysLater: readDaysLater(before, after),
    from,
    to,
    date,
    status,
    departs,
    arrives,
    arrivalDate,
  };
}
