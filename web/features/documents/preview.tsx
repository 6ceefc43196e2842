import { Box, Image, Text } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { documentPath, documentTextPath } from '#shared/features/documents.ts';
import { Loaded } from '#web/ui/states.tsx';
import type { FiledDocument } from './document-labels.tsx';
import { NoPreview } from './no-preview.tsx';
import { fetchDocument } from './transfer.ts';
import { useOnce } from './use-once.ts';

async function loadText(id: string): Promise<{ text: string; isWhole: boolean }> {
  return (await fetchDocument(documentTextPath(id))).json() as ReturnType<typeof loadText>;
}

async function loadPdf(id: string): Promise<ReactNode> {
  const [response, { PdfPages }] = await Promise.all([
    fetchDocument(documentPath(id)),
    import('./pdf-pages.tsx'),
  ]);
  return <PdfPages bytes={await response.arrayBuffer()} />;
}

function TextPreview({ id }: FiledDocument): ReactNode {
  return (
    <Loaded query={useOnce(loadText, id)}>
      {({ text, isWhole }) => (
        <Box p="4" bg="bg" borderRadius="l2" spaceY="3">
          <Text fontFamily="mono" fontSize="xs" whiteSpace="pre-wrap" overflowWrap="anywhere">
            {text}
          </Text>
          {!isWhole && (
            <Text color="fg.muted">This is only the start. Download the file to read the rest.</Text>
          )}
        </Box>
      )}
    </Loaded>
  );
}

function PdfPreview({ id }: FiledDocument): ReactNode {
  return <Loaded query={useOnce(loadPdf, id)}>{(pages) => pages}</Loaded>;
}

function ImagePreview({ id, title }: FiledDocument): ReactNode {
  const [isBroken, setBroken] = useState(false);
  if (isBroken) return <NoPreview why="This picture could not be shown." />;
  return (
    <Image
      src={documentPath(id)}
      alt={title}
      mx="auto"
      maxH="75dvh"
      fit="contain"
      onError={() => setBroken(true)}
    />
  );
}

const PREVIEWS: Record<FiledDocument['format'], (document: FiledDocument) => ReactNode> = {
  text: TextPreview,
  pdf: PdfPreview,
  image: ImagePreview,
  other: () => <NoPreview why="Only pictures, PDFs and plain text are shown here." />,
};

export function Preview({ document }: { document: FiledDocument }): ReactNode {
  const Shown = PREVIEWS[document.format];
  return (
    <Box
      as="section"
      aria-label="Preview"
      p={{ base: '2', md: '5' }}
      bg="bg.subtle"
      borderWidth="1px"
      borderRadius="l3"
    >
      <Shown {...document} />
    </Box>
  );
}
