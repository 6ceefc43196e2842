import { Flex, IconButton, Image, Stack, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { getDocumentProxy, renderPageAsImage } from 'unpdf';
import { LoadingState } from '#web/ui/states.tsx';
import { NoPreview } from './no-preview.tsx';

const LONG_SIDE_PIXELS = 2200;

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

interface Drawn {
  src: string;
  alt: string;
}

async function drawPage(pdf: Pdf, number: number): Promise<Drawn> {
  const { width, height } = (await pdf.getPage(number)).getViewport({ scale: 1 });
  const scale = LONG_SIDE_PIXELS / Math.max(width, height);
  return { src: await renderPageAsImage(pdf, number, { scale, toDataURL: true }), alt: `Page ${number}` };
}

/** Draws each page as a picture, so no script, form or link of the PDF's is live. Phones have no viewer to embed. */
export function PdfPages({ bytes }: { bytes: ArrayBuffer }): ReactNode {
  const [drawn, setDrawn] = useState<Drawn>();
  const [pdf, setPdf] = useState<Pdf>();
  const [number, setNumber] = useState(1);
  const [failure, setFailure] = useState<Error>();

  useEffect(() => {
    let isCurrent = true;
    // The content security policy allows no WebAssembly.
    const loading = getDocumentProxy(bytes.slice(0), { useWasm: false, verbosity: 0 });
    loading.then(
      (loaded) => isCurrent && setPdf(loaded),
      (error: Error) => isCurrent && setFailure(error),
    );
    return () => {
      isCurrent = false;
      loading.then((loaded) => loaded.destroy()).catch(() => undefined);
    };
  }, [bytes]);

  useEffect(() => {
    let isCurrent = true;
    if (pdf) {
      drawPage(pdf, number).then(
        (page) => isCurrent && setDrawn(page),
        (error: Error) => isCurrent && setFailure(error),
      );
    }
    return () => void (isCurrent = false);
  }, [pdf, number]);

  if (failure)
    return (
      <NoPreview
        why={
          failure.name === 'PasswordException' ? 'This PDF has a password.' : 'This PDF could not be drawn.'
        }
      />
    );
  if (!pdf || !drawn) return <LoadingState />;
  return (
    <Stack gap="3" align="center">
      {pdf.numPages > 1 && (
        <Flex align="center" gap="3">
          <IconButton
            aria-label="Previous page"
            variant="outline"
            disabled={number === 1}
            onClick={() => setNumber(number - 1)}
          >
            <ChevronLeft />
          </IconButton>
          <Text role="status">
            Page {number} of {pdf.numPages}
          </Text>
          <IconButton
            aria-label="Next page"
            variant="outline"
            disabled={number === pdf.numPages}
            onClick={() => setNumber(number + 1)}
          >
            <ChevronRight />
          </IconButton>
        </Flex>
      )}
      <Image {...drawn} w="full" maxW="3xl" boxShadow="sm" />
    </Stack>
  );
}
