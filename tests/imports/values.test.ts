import { describe, expect, test } from 'vitest';
import { normalisePhone } from '#shared/phones.ts';
import { checkSettled } from '#server/features/imports/reading/read-clients.ts';
import { csv, read, readOne } from './files.ts';

describe('names', () => {
  test.each([
    ['Dela Cruz, Juan', 'Juan Dela Cruz'],
    ['Co, Ma. Luisa V.', 'Ma. Luisa V. Co'],
    ['Reyes, Jose, Jr.', 'Jose Reyes Jr.'],
    ['Reyes, Jose III', 'Jose Reyes III'],
    ['Jose Reyes, Jr.', 'Jose Reyes, Jr.'],
    ['Bayani Foods, Inc.', 'Bayani Foods, Inc.'],
    ['Abad, Cruz and Lim', 'Abad, Cruz and Lim'],
    ['김하늘', '김하늘'],
  ])('%s is %s', async (Name, name) => {
    expect(await readOne({ Name })).toMatchObject({ name, note: null });
  });

  test('parts are joined, and "Name" beside "Surname" is the given name', async () => {
    const parts = { Apelyido: 'Reyes', 'First Name': 'Jose', 'M.I.': 'P.', Suffix: 'Jr.' };
    expect((await readOne(parts)).name).toBe('Jose P. Reyes Jr.');
    expect((await readOne({ Name: 'Ana', Surname: 'Lim' })).name).toBe('Ana Lim');
  });

  test('a company or an email is enough for a client', async () => {
    expect(await readOne({ Name: 'N/A', Company: 'Bayani Foods' })).toMatchObject({
      name: 'Bayani Foods',
      kind: 'company',
    });
    expect(await readOne({ Name: '', Email: 'a@example.com' })).toMatchObject({
      name: 'a@example.com',
      kind: 'person',
    });
  });

  test('an overlong name is cut, with the whole in the note', async () => {
    const long = 'a'.repeat(250);
    expect(await readOne({ Name: long })).toMatchObject({
      name: long.slice(0, 200),
      note: `Full name: ${long}`,
    });
  });
});

describe('phones', () => {
  test.each([
    ['0917 555 0142', '+639175550142'],
    ['(+63) 917-555-0142', '+639175550142'],
    ['(02) 8123 4567', '+63281234567'],
    ['+1 202-555-0101', '+12025550101'],
    ['234567', '234567'],
    ['8123 4567 loc 12', '8123 4567 loc 12'],
    ['ask Ana', null],
  ])('%s is stored as %s', (typed, stored) => {
    expect(normalisePhone(typed)).toBe(stored);
  });

  test.each([
    '9175550142',
    '639175550142',
    '9175550142.0',
    '6.39175550142E+11',
    '="09175550142"',
    "'09175550142",
  ])('%s, as a spreadsheet left it, is +639175550142', async (Phone) => {
    expect(await readOne({ Name: 'Ana', Phone })).toMatchObject({
      phone: '+639175550142',
      note: null,
      warnings: [],
    });
  });

  test.each(['6.39176E+11', '6,39176E+11', '639176000000'])('%s has lost digits', async (Phone) => {
    expect(await readOne({ Name: 'Ana', Phone })).toMatchObject({
      phone: null,
      note: `Phone: ${Phone}`,
      warnings: [expect.stringContaining('lost digits')],
    });
  });

  test.each([' / ', '/', ', ', '; ', ' or ', ' ', '\n', ' ::: '])(
    'two with %j between are both kept',
    async (mark) => {
      expect(await readOne({ Name: 'Ana', Phone: `0917 555 0142${mark}0918 555 0143` })).toMatchObject({
        phone: '+639175550142',
        note: 'Phone: 0918 555 0143',
        warnings: [],
      });
    },
  );

  test('an ending that stands for a second number is kept with its beginning', async () => {
    const client = await readOne({ Name: 'Ana', Phone: '0917 555 0142/43' });
    expect(client).toMatchObject({ phone: '+639175550142', note: 'Phone: 0917 555 0142/43' });
  });

  test('the mobile comes first, and words beside a number go to the note', async () => {
    expect(
      await readOne({ Name: 'Ana', Landline: '(02) 8123 4567', Mobile: '0917 555 0142 (Globe)' }),
    ).toMatchObject({
      phone: '+639175550142',
      note: 'Mobile: 0917 555 0142 (Globe)\nLandline: (02) 8123 4567',
    });
  });
});

describe('emails', () => {
  test.each([
    'Ana Lim <Ana@Example.com>',
    'mailto:ana@example.com',
    'ana@example.com;',
    'ana@example.com (work)',
  ])('%s is read', async (Email) => {
    expect(await readOne({ Name: 'Ana', Email })).toMatchObject({ email: 'ana@example.com', warnings: [] });
  });

  test('the first is the one numbered first, wherever its column stands', async () => {
    const client = await readOne({ Name: 'Ana', 'Email 2': 'b@example.com', 'Email 1': 'a@example.com' });
    expect(client.email).toBe('a@example.com');
  });

  test('a second one goes to the note', async () => {
    const client = await readOne({ Name: 'Ana', Email: 'a@example.com / b@example.com' });
    expect(client).toMatchObject({ email: 'a@example.com', note: 'Email: b@example.com' });
  });

  test.each(['oops@', 'ana lim@example.com', 'ana@example,com'])(
    '%s is a warning, not a lost client',
    async (Email) => {
      const client = await readOne({ Name: 'Ana', Email });
      expect(client).toMatchObject({
        email: null,
        note: `Email: ${Email}`,
        warnings: [expect.stringContaining(Email)],
      });
    },
  );
});

describe('birthdays', () => {
  test.each([
    ...[
      '1990/4/25',
      '19900425',
      '25.04.1990',
      '4/25/90',
      '25-Apr-90',
      'April 25th, 1990',
      'Wed, 25 APR 1990',
      'ika-25 ng Abril 1990',
      '32988',
      '1990-04-25T00:00:00Z',
      '4/25/1990 12:00:00 AM',
    ].map((typed) => [typed, '1990-04-25']),
    ...['--04-25', '--0425', 'Apr 25', '25-Apr', '4/25', '1604-04-25'].map((typed) => [typed, '--04-25']),
    ['Feb 29', '--02-29'],
    ['25 Apr 12', '2012-04-25'],
    ['0/0/00', null],
  ])('%s is %s', async (Birthday, birthday) => {
    expect(await readOne({ Name: 'Ana', Birthday })).toMatchObject({ birthday, warnings: [] });
  });

  test.each(['1990', 'April 1990', '1990-02-30', '2090-01-01', 'soon'])(
    '%s is a warning',
    async (Birthday) => {
      const client = await readOne({ Name: 'Ana', Birthday });
      expect(client).toMatchObject({
        birthday: null,
        note: `Birthday: ${Birthday}`,
        warnings: [expect.any(String)],
      });
    },
  );

  const birthdays = (...days: string[]) => csv('Name,Birthday', ...days.map((day) => `Ana,${day}`));

  test('one day-first date settles the whole column', async () => {
    const file = await read(birthdays('03/04/1990', '25/04/1990'));
    expect(file.clients.map(({ birthday }) => birthday)).toEqual(['1990-04-03', '1990-04-25']);
    expect(file.dates.question).toBeNull();
  });

  test.each([[['03/04/1990']], [['03/04/1990', '25/04/1990', '04/25/1990']]])(
    '%j is asked about',
    async (days) => {
      const file = await read(birthdays(...days));
      expect(() => checkSettled(file, {}, '')).toThrow('“03/04/1990” in row 2 is ambiguous');
      expect((await read(birthdays(...days), { dateOrder: 'mdy' })).clients[0]?.birthday).toBe('1990-03-04');
    },
  );
});

describe('other programs’ columns', () => {
  test('Google', async () => {
    const client = await readOne({
      'First Name': 'Ana',
      'Last Name': 'Lim',
      'Organization Name': 'Bayani Foods',
      'Organization Title': 'Buyer',
      Labels: 'Suki ::: * myContacts',
      'E-mail 1 - Label': 'Work',
      'E-mail 1 - Value': 'ana@example.com',
      'Phone 1 - Label': 'Mobile',
      'Phone 1 - Value': '0917 555 0142',
      'Address 1 - Formatted': '5 Mabini St\nMakati',
      'Address 1 - City': 'Makati',
    });
    expect(client).toMatchObject({
      name: 'Ana Lim',
      company: 'Bayani Foods',
      email: 'ana@example.com',
      phone: '+639175550142',
      address: '5 Mabini St, Makati',
      tags: ['Suki'],
      note: 'Organization Title: Buyer',
    });
  });

  test('Outlook', async () => {
    const client = await readOne({
      'First Name': 'Ana',
      "Assistant's Phone": '0918 555 0143',
      'Business Fax': '(02) 8123 4567',
      'E-mail Address': 'ana@example.com',
      'E-mail Type': 'SMTP',
      'E-mail Display Name': 'Ana (ana@example.com)',
      'Business Street': '1 Ayala Ave',
      'Business City': 'Makati',
      'Home City': 'Pasig',
    });
    expect(client).toMatchObject({
      email: 'ana@example.com',
      phone: null,
      address: '1 Ayala Ave, Makati',
      warnings: [],
    });
    expect(client.note).toContain('Other address: Pasig');
  });

  test('Thunderbird', async () => {
    const client = await readOne({
      'First Name': 'Ana',
      'Last Name': 'Lim',
      'Display Name': 'Tita Baby',
      'Secondary Email': 'b@example.com',
      'Primary Email': 'a@example.com',
      'Birth Year': '1990',
      'Birth Month': '03',
      'Birth Day': '04',
    });
    expect(client).toMatchObject({ name: 'Ana Lim', email: 'a@example.com', birthday: '1990-03-04' });
    expect(client.note).toBe('Also known as: Tita Baby\nSecondary Email: b@example.com');
  });

  test('HubSpot', async () => {
    const client = await readOne({
      'Record ID': '101',
      'First Name': 'Ana',
      'Email Domain': 'example.com',
      Email: 'ana@example.com',
      'Marketing emails opened': '4',
      'Phone Number': '0917 555 0142',
      'Contact owner': 'Ben Cruz',
      'Associated Company': 'Bayani Foods',
    });
    expect(client).toMatchObject({
      name: 'Ana',
      email: 'ana@example.com',
      company: 'Bayani Foods',
      warnings: [],
    });
  });

  test('a passport number never reaches the note, and the file says so', async () => {
    const file = await read(csv('Name as in passport,Passport No.,Destination', 'Ana Lim,P1234567A,Japan'));
    expect(file.clients).toMatchObject([{ name: 'Ana Lim', note: 'Destination: Japan' }]);
    expect(file.notices).toEqual([expect.stringContaining('“Passport No.” is left out')]);
  });

  test('nor does one under no heading', async () => {
    expect((await read(csv('Ana Lim,ana@example.com,P1234567A'))).clients).toMatchObject([{ note: null }]);
  });

  test('a mapping can be corrected', async () => {
    const file = await read(csv('Name,Account', 'Ana,Bayani Foods'), { fields: { 1: 'company' } });
    expect(file.clients).toMatchObject([{ company: 'Bayani Foods', note: null }]);
  });
});
