import { documentPath, DOCUMENT_UPLOAD_PATH } from '#shared/features/documents.ts';

/** A small PDF with one line on each page. `locked` gives it a password that nobody knows. */
export function pdf(pages: string[], { locked = false } = {}) {
  const font = '/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>';
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${3 + 2 * at} 0 R`).join(' ')}]>>`,
    ...pages.flatMap((line, at) => {
      const stream = `0 0.4 0.4 rg 0 782 595 60 re f 0 g BT /F 18 Tf 50 720 Td (${line}) Tj ET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents ${4 + 2 * at} 0 R${font}>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let body = '%PDF-1.4\n';
  const offsets = objects.map((object, at) => {
    const offset = body.length;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const hash = `<${'ab'.repeat(32)}>`;
  const lock = locked ? `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${hash}/U${hash}>>` : '';
  const size = objects.length + 1;
  const end = `xref\n0 ${size}\n0000000000 65535 f \n${offsets.join('')}trailer\n<</Size ${size}/Root 1 0 R${lock}>>`;
  return Buffer.from(`${body}${end}\nstartxref\n${body.length}\n%%EOF\n`, 'latin1');
}

export function send({ request }, name: string, bytes: Buffer | string, fields = {}) {
  return request({
    method: 'POST',
    url: DOCUMENT_UPLOAD_PATH,
    query: { name, ...fields },
    headers: { 'content-type': 'application/octet-stream' },
    payload: Buffer.from(bytes),
  });
}

export async function uploadDocument(browser, name: string, bytes: Buffer | string, fields = {}) {
  const response = await send(browser, name, bytes, fields);
  if (response.statusCode !== 200) throw new Error(`The upload was refused: ${response.body}`);
  return response.json();
}

export const open = ({ request }, { id }) => request({ url: documentPath(id) });
