const block = (name: string, ...lines: string[]) =>
  [`BEGIN:${name}`, ...lines.filter(Boolean).map((line) => line.trimEnd()), `END:${name}`, ''].join('\r\n');

export const calendar = (...blocks: string[]) => block('VCALENDAR', 'VERSION:2.0', ...blocks);

export const event = (uid: string, title: string, ...lines: string[]) =>
  block('VEVENT', uid && `UID:${uid}`, `SUMMARY:${title}`, ...lines);

const observance = (name: string, month: number, from: string, to: string) =>
  block(
    name,
    'DTSTART:16010101T020000',
    `TZOFFSETFROM:${from}`,
    `TZOFFSETTO:${to}`,
    `RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=${month}`,
  );

const NEW_YORK = 'TZID=US/Eastern';

/** Eight events that can be imported, and eight entries that cannot. */
export const MIXED = calendar(
  block(
    'VTIMEZONE',
    'TZID:Customized Time Zone',
    observance('STANDARD', 10, '+0200', '+0100'),
    observance('DAYLIGHT', 3, '+0100', '+0200'),
  ),
  event(
    'call',
    'New York call\\, moved',
    `RECURRENCE-ID;${NEW_YORK}:20270311T090000`,
    'DTSTART:20270312T150000Z',
  ),
  event(
    'call',
    'New York call',
    `DTSTART;${NEW_YORK}:20270304T090000`,
    'DURATION:PT45M',
    'RRULE:FREQ=WEEKLY;WKST=SU;UNTIL=20270416T035959Z;BYDAY=TH',
    `EXDATE;${NEW_YORK}:20270325T090000,202\r\n 70415T090000`,
    block('VALARM', 'SUMMARY:Ring', 'DURATION:PT5M'),
  ),
  event('call', 'Skipped', 'RECURRENCE-ID:20270401T130000Z', 'STATUS:CANCELLED'),
  event('', 'Floating', 'DTSTART:20270305T090000', 'DTEND:20270305T100000'),
  event('fair', 'Travel\r\n\t fair', 'DTSTART;VALUE=DATE:20270306', 'DTEND;VALUE=DATE:20270308'),
  event(
    'maybe',
    'Perhaps\\, in Parañaque\\; bring C:\\\\new',
    'DTSTART:20270307T233000Z',
    'STATUS:TENTATIVE',
  ),
  event(
    'windows',
    'London',
    'DTSTART;TZID="GMT Standard Time":20270701T090000',
    'ORGANIZER;CN="Uy: Ana":mailto:ana@example.com',
  ),
  event('custom', 'Own zone', 'DTSTART;TZID=Customized Time Zone:20270702T090000'),
  event('exchange', 'Stock take', 'DTSTART;VALUE=DATE:20270801', 'RRULE:FREQ=WEEKLY;UNTIL=20270807T160000Z'),
  event('a', 'Nowhere', 'DTSTART;TZID=Atlantis/Deep:20270305T090000'),
  event('b', 'Leap', 'DTSTART:20270229T090000'),
  event('c', 'Backwards', 'DTSTART:20270305T090000', 'DTEND:20270305T080000'),
  event('d', 'Sometimes', 'DTSTART:20270305T090000', 'RRULE:FREQ=SOMETIMES'),
  event('e', 'Undated'),
  event('f', 'Called off', 'DTSTART:20270305T090000', 'STATUS:CANCELLED'),
  block('VTODO', 'SUMMARY:Buy stamps'),
  event('twice', 'Briefing', 'DTSTART:20270309T100000', 'SEQUENCE:2'),
  event('twice', 'Old briefing', 'DTSTART:20270309T090000', 'SEQUENCE:1'),
);
