import { expect, test } from 'vitest';
import { displayName, fold } from '#shared/text.ts';

test('folding drops case and accents, and keeps other scripts whole', () => {
  expect(['  MARÍA  Muñoz ', 'Łucja Wójcik', 'O’Neil', '김하늘'].map(fold)).toEqual([
    'maria munoz',
    'lucja wojcik',
    "o'neil",
    '김하늘',
  ]);
});

test('a display name comes from the part before the @', () => {
  expect(['ana.dela-cruz@example.com', 'lito_abad', '', '@example.com'].map(displayName)).toEqual([
    'Ana Dela Cruz',
    'Lito Abad',
    'User',
    'User',
  ]);
});
