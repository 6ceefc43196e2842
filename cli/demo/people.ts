import { fold } from '#shared/text.ts';
import type { Login } from './staff.ts';

export interface Person {
  name: string;
  owner: Login;
  /** The rest of the party that they usually bring, adults first. */
  adults: readonly string[];
  children?: readonly string[];
  company?: string;
  tags?: readonly string[];
  /** So many days from today. */
  birthdayIn?: number;
  /** Their own passport ends so many days from today. */
  passportEndsIn?: number;
}

export const addressOf = (name: string): string => `${fold(name).replace(/[^a-z]+/g, '.')}@example.com`;

/** Those whom the current sales are about. */
export const CAST = {
  reyes: {
    name: 'Marisol Reyes',
    owner: 'staff',
    adults: ['Antonio Reyes'],
    children: ['Sofia Reyes', 'Gabriel Reyes'],
    tags: ['Family', 'Repeat'],
    birthdayIn: 3,
  },
  tanglaw: {
    name: 'Tanglaw Software',
    company: 'Tanglaw Software Inc.',
    owner: 'manager',
    adults: [
      'Irene Chua',
      'Marco Sison',
      'Aileen Go',
      'Ramil Basa',
      'Joy Fermin',
      'Carlo Lim',
      'Pia Roxas',
      'Ken Uy',
    ],
    tags: ['Corporate'],
  },
  munoz: {
    name: 'Ricardo Muñoz',
    owner: 'admin',
    adults: ['Lourdes Muñoz'],
    tags: ['Senior', 'Pilgrimage'],
    birthdayIn: 0,
  },
  whitaker: {
    name: 'Divina Whitaker',
    owner: 'admin',
    adults: ['Tom Whitaker', 'Leah Whitaker'],
    tags: ['Balikbayan'],
  },
  bautista: { name: 'Kristine Bautista', owner: 'staff', adults: ['Jerome Bautista'], tags: ['Honeymoon'] },
  pascual: {
    name: 'Noel Pascual',
    owner: 'paolo',
    adults: ['Cherry Pascual'],
    children: ['Enzo Pascual'],
    tags: ['Family'],
  },
  tan: {
    name: 'Winnie Tan',
    owner: 'staff',
    adults: ['Abby Co', 'Faye Ong'],
    tags: ['Barkada'],
    passportEndsIn: 150,
  },
  delacruz: { name: 'Efren dela Cruz', owner: 'paolo', adults: ['Myrna dela Cruz'], birthdayIn: 6 },
  soriano: { name: 'Patricia Soriano', owner: 'manager', adults: ['Luis Soriano'], tags: ['Repeat'] },
  aquino: { name: 'Jomar Aquino', owner: 'staff', adults: ['Shiela Aquino'], birthdayIn: 1 },
  navarro: {
    name: 'Celia Navarro',
    owner: 'paolo',
    adults: ['Rosa Navarro', 'Dolores Navarro'],
    tags: ['Senior'],
  },
  ignacio: {
    name: 'Rafael Ignacio',
    owner: 'admin',
    adults: ['Bianca Ignacio'],
    children: ['Lucas Ignacio'],
    tags: ['Family'],
  },
  lim: { name: 'Stephanie Lim', owner: 'staff', adults: ['Kevin Lim'], tags: ['Honeymoon'] },
  galang: {
    name: 'Arturo Galang',
    owner: 'manager',
    adults: ['Fe Galang'],
    tags: ['Pilgrimage'],
    birthdayIn: 12,
  },
  mercado: {
    name: 'Hazel Mercado',
    owner: 'staff',
    adults: ['Dianne Puno', 'Tess Alba', 'Mia Rivero'],
    tags: ['Barkada'],
  },
  robles: { name: 'Vince Robles', owner: 'paolo', adults: ['Carla Robles'] },
  estrada: {
    name: 'Imelda Estrada',
    owner: 'admin',
    adults: ['Ramon Estrada'],
    children: ['Nina Estrada'],
    tags: ['Family'],
  },
  valdez: { name: 'Joanna Valdez', owner: 'staff', adults: ['Mark Valdez'] },
  cabrera: { name: 'Teodoro Cabrera', owner: 'paolo', adults: ['Nida Cabrera'] },
  fajardo: { name: 'Lianne Fajardo', owner: 'staff', adults: ['Kaye Fajardo'] },
} as const satisfies Record<string, Person>;

const GIVEN =
  'Andres Beatriz Carmelo Daisy Edgardo Florence Gerardo Helen Isagani Jocelyn Leandro Maricel Nestor Olivia Renato Susan Tomas Vilma Wilfredo Yolanda Benjie Clarissa Dennis'.split(
    ' ',
  );
const FAMILY =
  'Abad Belmonte Castañeda Dimaano Evangelista Feliciano Gatchalian Hidalgo Ilagan Javier Katigbak Legaspi Macaraeg Natividad Ordoñez Panganiban Quiambao Rosales Samonte Trinidad Umali Ventura Yap Zamora Alcantara Buenaflor Concepcion Dalisay Escobar'.split(
    ' ',
  );
const YOUNG = 'Mika Joaquin Althea Nathan Zoe Elijah Andrea'.split(' ');
const OWNERS = ['staff', 'paolo', 'staff', 'manager', 'paolo', 'admin'] as const;

/** Everybody else. The lists' lengths share no factor, so that no name comes twice. */
export function townsperson(index: number): Person {
  const named = (names: string[], shift: number): string =>
    `${names[(index + shift) % names.length]} ${FAMILY[index % FAMILY.length]}`;
  const isFamily = index % 3 === 0;
  const isGroup = index % 4 === 1;
  return {
    name: named(GIVEN, 0),
    owner: OWNERS[index % OWNERS.length] ?? 'staff',
    adults: [1, ...(isGroup ? [6, 9, 12] : [])].map((shift) => named(GIVEN, shift)),
    children: isFamily ? [named(YOUNG, 0), named(YOUNG, 3)] : [],
    tags: isFamily ? ['Family'] : isGroup ? ['Reunion'] : [],
  };
}
