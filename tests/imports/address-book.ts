const GIVEN = 'Niña José María Lito Cora Ben Ana Jun Luz Ramon Teresa Paolo Grace Mark Joy Noel'.split(' ');
const FAMILY = 'Santos Reyes Cruz Bautista Ocampo Muñoz Abad Lim Tan Peñaflor Ibañez Ramos Flores'.split(' ');

/** Headings and rows as an office keeps them: common names recur, and every fifth client has a second phone. */
export function addressBook(size: number) {
  const rows = Array.from({ length: size }, (_, n) => {
    const initial = String.fromCharCode(65 + (n % 23));
    const digits = String(1_000_000 + ((n * 7919) % 8_999_999));
    return [
      `${FAMILY[n % FAMILY.length]}, ${GIVEN[n % GIVEN.length]} ${initial}.`,
      `client${n}@example.com`,
      n % 5 === 0 ? `0917 ${digits} / 0918 ${digits}` : `0917 ${digits}`,
      `${1 + (n % 28)}/${1 + (n % 12)}/${1950 + (n % 53)}`,
      n % 3 === 0 ? `Bayani Trading ${n % 500}` : '',
      `${n % 900} Mabini St, Makati`,
    ];
  });
  return [['Name', 'Email', 'Mobile', 'Birthday', 'Company', 'Address'], ...rows];
}
