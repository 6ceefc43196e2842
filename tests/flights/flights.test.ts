import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFlights } from '#server/features/flights/read-flights.ts';
import { addDays, dayToDate, formatDay } from '#shared/days.ts';
import { formatDuration, instantToLocal, isZone, localToInstant, minutesBetween } from '#shared/zones.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';

const app = useApp();
const TODAY = '2027-03-01';

const brief = ({ segments }) =>
  segments.map((s) => `${s.flight} ${s.from}-${s.to} ${s.departs} ${s.arrives}`);
const read = (...lines) => readFlights(lines.join('\r\n'), TODAY);

test('Manila 22:00 to Los Angeles 20:00 on the same day takes 13 hours', async () => {
  const { api } = await app.as('staff');
  const text = '1 PR 102 Y 20MAR 6 MNLLAX HK2 2200 2000 20MAR E PR/K7QZ2M';
  expect(await api.trips.readFlights.mutate({ text, today: TODAY })).toMatchObject({
    unread: [],
    segments: [
      {
        flight: 'PR102',
        departs: '2027-03-20T22:00',
        arrives: '2027-03-20T20:00',
        minutes: 13 * 60,
        pnr: 'K7QZ2M',
        warnings: [],
        fromAirport: { name: 'Ninoy Aquino International Airport', city: 'Manila', zone: 'Asia/Manila' },
        toAirport: { country: 'United States', zone: 'America/Los_Angeles' },
      },
    ],
  });
  const tooLong = await refusal(api.trips.readFlights.mutate({ text: 'x'.repeat(20_001) }));
  expect(tooLong.fields).toEqual({ text: 'Use at most 20,000 characters' });

  const codes = async (search) => (await api.trips.airports.query({ search })).map(({ code }) => code);
  expect((await codes('ceb'))[0]).toBe('CEB');
  expect((await codes('tokyo japan')).slice(0, 2)).toEqual(['HND', 'NRT']);
  expect([await codes('QQZ'), (await codes('QRO'))[0]]).toEqual([[], 'QRO']);
  expect(await codes('(.*')).toEqual([]);
});

test('Amadeus: 12- and 24-hour times, check-in times, terminals, and remarks between flights', async () => {
  const reading = await read(
    'RP/MNL1A0980/MNL1A0980  AA/SU  1MAR27/0210Z  K7QZ2M',
    '  1.REYES/ANA MS',
    '  2  CX 906 Y 12APR 1*MNLHKG DK1  1055A 120P 12APR  E  0 333 L',
    '     CHANGE OF AIRCRAFT IN HKG FROM 333 TO 77W',
    '  3  CX 251 Y 12APR 1*HKGLHR DK1  1155P 540A 13APR  E  0 77W D',
    '  4  ARNK',
    '  5  BR 088 C 20APR 2 CDGTPE HK1       1  1120 0630+1 77W E 0 M',
    '  6  5J 311 Y 21APR 3 TPEMNL HK1  0745 1  0845 1100   320 E 0',
    '  7 AP MNL 0917 555 0142',
    '  8 TK OK01MAR/MNL1A0980',
    '  9 SSR TKNE CX HK1 MNLHKG 0906Y12APR',
    ' 10 RM CALL BEFORE 10APR 0900 1700',
  );
  expect(brief(reading)).toEqual([
    'CX906 MNL-HKG 2027-04-12T10:55 2027-04-12T13:20',
    'CX251 HKG-LHR 2027-04-12T23:55 2027-04-13T05:40',
    'BR88 CDG-TPE 2027-04-20T11:20 2027-04-21T06:30',
    '5J311 TPE-MNL 2027-04-21T08:45 2027-04-21T11:00',
  ]);
  expect(reading.unread).toEqual([]);
});

test('Sabre: lettered weekdays, times that touch, noon, and a wrapped locator', async () => {
  const reading = await read(
    ' 1 PR1845V 15APR Q MNLCEB*HK2  1035A1200N /DCPR*ABCDEF /E   ',
    ' 2 KE 616V 15APR Q CEBICN*HK2  1140P 505A  16APR F   ',
    '                                    /DCKE*GHIJKL /E',
  );
  expect(brief(reading)).toEqual([
    'PR1845 MNL-CEB 2027-04-15T10:35 2027-04-15T12:00',
    'KE616 CEB-ICN 2027-04-15T23:40 2027-04-16T05:05',
  ]);
  expect(reading.segments.map(({ pnr }) => pnr)).toEqual(['ABCDEF', 'GHIJKL']);
});

test('Galileo and Apollo: each mark for another day, and the star that is not one', async () => {
  const reading = await read(
    'Q2B7XC/AR MNLOU 5XK2AR  AG 12345675 01MAR',
    '  1.1REYES/ANA   2.I/1REYES/BEA*14JUN26',
    ' 1. NH  820 M  06MAY MNLNRT HK2   930A   300P O*         TH  1',
    ' 2. NH    5 M  07MAY LAXNRT HK2  1245P # 425P O*         FR  1',
    ' 3. PR  103 M  08MAY LAXMNL HK2  2355  *0530  O*         SA',
    ' 4. UA  200 M  11MAY GUMHNL HK2  0700  -1810  O*         TU',
    ' 5 UA 189S 12MAY SFOMNL HK2  1155P  520A2*      WE/FR   E  1',
    ' 6 JL  78S 14MAY MNLHND HK2  1150P  455A|*      FR/SA   E',
    ' 7 JL 101S 15MAY HNDITM HK2   630A  735A *         SA   E',
  );
  expect(brief(reading)).toEqual([
    'NH820 MNL-NRT 2027-05-06T09:30 2027-05-06T15:00',
    'NH5 LAX-NRT 2027-05-07T12:45 2027-05-08T16:25',
    'PR103 LAX-MNL 2027-05-08T23:55 2027-05-10T05:30',
    'UA200 GUM-HNL 2027-05-11T07:00 2027-05-10T18:10',
    'UA189 SFO-MNL 2027-05-12T23:55 2027-05-14T05:20',
    'JL78 MNL-HND 2027-05-14T23:50 2027-05-15T04:55',
    'JL101 HND-ITM 2027-05-15T06:30 2027-05-15T07:35',
  ]);
  expect([reading.unread, reading.segments.flatMap(({ warnings }) => warnings)]).toEqual([[], []]);
});

test('the year fits the weekday, else it is the next to come', async () => {
  const days = async (...dates) => {
    const { segments } = await read(...dates.map((date) => `1 PR 300 Y ${date} MNLHKG HK1 0800 1020`));
    return segments.map(({ departs, warnings }) => [departs.slice(0, 10), ...warnings].join(' '));
  };
  expect(await days('01MAR')).toEqual(['2027-03-01']);
  expect(await days('10FEB')).toEqual(['2028-02-10']);
  expect(await days('29FEB')).toEqual(['2028-02-29']);
  expect(await days('10FEB 3')).toEqual(['2027-02-10 This date has passed.']);
  expect(await days('20MAR 1')).toEqual(['2028-03-20']);
  expect(await days('20MAR 3')).toEqual([expect.stringMatching(/^2027-03-20 The printed weekday/)]);
  expect(await days('28DEC', '04JAN')).toEqual(['2027-12-28', '2028-01-04']);
  expect(await days('20FEB', '05MAR')).toEqual(['2028-02-20', '2028-03-05']);
  expect(await days('25MAR', '18MAR')).toEqual(['2027-03-25', '2027-03-18']);
  expect(brief(await read('1 EK 335 Y 31DEC 5 MNLDXB HK1 2355 0450 01JAN'))).toEqual([
    'EK335 MNL-DXB 2027-12-31T23:55 2028-01-01T04:50',
  ]);
});

test('what looks like a flight and cannot be read is shown with its reason', async () => {
  const lines = {
    '1 PR 102 Y 31FEB MNLLAX HK1 2200 2000': '31FEB is not a date',
    '2 PR 102 Y 20MAR MNLTYO HK1 2200 2000': 'No airport has the code TYO',
    '3 PR 102 Y 20MAR MNLLAX HK1 2560 2000': 'Its times are not clear',
    '4 PR 102 Y 20MAR MNLLAX HK1 1000P 1000': 'Its times are not clear',
    '5 PR 102 Y 20MAR MNLLAX FLWN': 'Its times are missing or not clear',
    '6 PR 103 Y 20MAR LAXMNL HK1 2355 0530': 'It would land before it takes off',
    '7 PR 300 Y 20MAR MNLHKG HK1 0800 1020 25MAR': 'It would take more than 48 hours',
    '8 PR 300 Y 20MAR MNLHKG HK1 0800 1020+1 20MAR': 'Its day of arrival is not clear',
    '9 PR 300 Y 20MAR MNLHKG HK1 0800 1020 2 PR 301 Y 22MAR HKGMNL': 'Put each flight on a line of its own',
    '10 PROPEN Y MNLHKG': 'Its flight number, date or airports are not clear',
    'Z2 777 Manila to Cebu, 20 Mar at 08:00': 'Its flight number, date or airports are not clear',
  };
  expect(await read(...Object.keys(lines))).toEqual({
    segments: [],
    unread: Object.entries(lines).map(([line, reason]) => ({ line, reason })),
  });

  const many = await read(...Array(41).fill('1 pr 300 y 20mar mnlhkg hx1 0800 1020'));
  expect([many.segments.length, many.unread.length]).toEqual([40, 1]);
  expect(many.segments[0].warnings).toEqual(['The airline has cancelled or refused it (HX).']);
});

test('any flight reads back as printed, and a slip of one key never makes it vanish', async () => {
  const routes = fc.constantFrom(['MNL', 'LAX'], ['SFO', 'CEB'], ['LHR', 'SYD'], ['NRT', 'HNL']);
  const ZONES = {
    MNL: 'Asia/Manila',
    CEB: 'Asia/Manila',
    LAX: 'America/Los_Angeles',
    SFO: 'America/Los_Angeles',
    LHR: 'Europe/London',
    SYD: 'Australia/Sydney',
    NRT: 'Asia/Tokyo',
    HNL: 'Pacific/Honolulu',
  };
  const date = (local) => `${local.slice(8, 10)}${formatDay(local.slice(0, 10)).slice(0, 3)}`.toUpperCase();
  const clock = (local) => local.slice(11).replace(':', '');
  const slip = fc.tuple(fc.nat(), fc.string({ unit: 'grapheme-ascii', maxLength: 1 }));

  await fc.assert(
    fc.asyncProperty(
      routes,
      fc.nat(360),
      fc.nat(23),
      fc.integer({ min: 300, max: 1400 }),
      slip,
      async ([from, to], ahead, hour, minutes, [at, key]) => {
        const day = addDays(TODAY, ahead);
        const departs = `${day}T${String(hour).padStart(2, '0')}:15` as const;
        const arrives = instantToLocal(
          new Date(+localToInstant(departs, ZONES[from]) + minutes * 60_000),
          ZONES[to],
        );
        const weekday = dayToDate(day).getUTCDay() || 7;
        const line = `1 PR 102 Y ${date(departs)} ${weekday} ${from}${to} HK1 ${clock(departs)} ${clock(arrives)} ${date(arrives)}`;
        expect(brief(await read(line))).toEqual([`PR102 ${from}-${to} ${departs} ${arrives}`]);

        const cut = at % line.length;
        const { segments, unread } = await read(
          line.slice(0, cut) + key.replace(/[\n\r]/, '') + line.slice(cut + 1),
        );
        expect(segments.length + unread.length).toBe(1);
      },
    ),
    { seed: 7, numRuns: 500 },
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary', maxLength: 300 }), async (text) => {
      expect((await read(text)).segments).toEqual([]);
    }),
    { seed: 7 },
  );
});

test('local times cross changes of the clocks', () => {
  const utc = (local) => localToInstant(local, 'America/New_York').toISOString().slice(0, 16);
  expect(utc('2027-03-14T02:30')).toBe('2027-03-14T07:30');
  expect(utc('2027-11-07T01:30')).toBe('2027-11-07T05:30');
  expect(minutesBetween('2027-03-13T12:00', 'America/New_York', '2027-03-14T12:00', 'America/New_York')).toBe(
    23 * 60,
  );
  expect(instantToLocal('2027-01-01T00:00:00Z', 'Asia/Kathmandu')).toBe('2027-01-01T05:45');
  expect(['UTC', 'Asia/Manila', 'Asia/Nowhere', '+08:00'].map(isZone)).toEqual([true, true, false, false]);
  expect([45, 125, 780].map(formatDuration)).toEqual(['45m', '2h 05m', '13h']);
});
