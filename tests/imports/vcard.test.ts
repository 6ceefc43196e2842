import { expect, test } from 'vitest';
import { read, vcard } from './files.ts';

test('a phone’s card gives its mobile, and keeps the rest in the note', async () => {
  const { clients, warnings } = await read(
    vcard([
      'VERSION:3.0',
      'N:Peñaflor;Niña;;Ms.;',
      'FN:Ms. Niña Peñaflor',
      'ORG:Abad\\, Cruz;Sales',
      'TEL;type=HOME;type=pref:(02) 8123 4567',
      'TEL;type=CELL:0917 555 0142',
      'item1.EMAIL;type=INTERNET:nina@exam',
      ' ple.com',
      'item2.ADR;type=HOME:;;5 Mabini St\\nUnit 2;Makati;;1200;',
      'BDAY;X-APPLE-OMIT-YEAR=1604:1604-04-25',
      'CATEGORIES:Suki,My Contacts',
      'PHOTO;ENCODING=b;TYPE=JPEG:AAAA',
      ' BBBB',
    ]),
  );
  expect(warnings).toEqual([]);
  expect(clients).toEqual([
    {
      row: 1,
      kind: 'person',
      name: 'Niña Peñaflor',
      email: 'nina@example.com',
      phone: '+639175550142',
      birthday: '--04-25',
      company: 'Abad, Cruz',
      address: '5 Mabini St, Unit 2, Makati, 1200',
      tags: ['Suki'],
      note: 'Phone: (02) 8123 4567\nDepartment: Sales',
    },
  ]);
});

test('version 2.1 is read through its quoted-printable, in the character set that it names', async () => {
  const { clients } = await read(
    vcard(
      ['FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Ni=C3= ', '=B1a', 'TEL;CELL:09175550142', 'BDAY:19900425'],
      ['N;CHARSET=Windows-1252;ENCODING=QUOTED-PRINTABLE:Iba=F1ez;Jos=E9'],
    ),
  );
  expect(clients).toMatchObject([
    { name: 'Niña', phone: '+639175550142', birthday: '1990-04-25' },
    { name: 'José Ibañez' },
  ]);
});

test('version 4 is read, with its tel: links and quoted parameters', async () => {
  const card = [
    'FN:Lim\\, Ana',
    'N:Lim;Ana;;;',
    'TEL;VALUE=uri;TYPE="voice,cell":tel:+63-917-555-0142',
    'BDAY:--0425',
  ];
  expect((await read(vcard(card))).clients).toMatchObject([
    { name: 'Ana Lim', phone: '+639175550142', birthday: '--04-25' },
  ]);
});

test('every card is accounted for, even one that is cut off', async () => {
  const cards = vcard(
    ['EMAIL:a@example.com'],
    ['ORG:Bayani Foods'],
    ['TEL:0917 555 0142'],
    ['FN:Ben', 'TEL:Mobile'],
  );
  const file = await read(Buffer.concat([cards, Buffer.from('BEGIN:VCARD\nFN:Cora')]));
  expect(file.clients.map(({ name }) => name)).toEqual(['a@example.com', 'Bayani Foods', 'Ben', 'Cora']);
  expect(file.rejected).toMatchObject([{ row: 3 }]);
  expect(file.warnings).toContainEqual({ row: 4, reason: 'The phone “Mobile” has no digits.' });
});
