import { Button, Center, Stack, Text } from '@chakra-ui/react';
import { FileUp } from 'lucide-react';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import type { ImportKind } from '#shared/features/imports.ts';
import { MAX_TABLE_ROWS, MAX_TABLE_SIZE } from '#shared/files.ts';
import { plural } from '#shared/text.ts';
import { WORDING } from './kinds.ts';

interface Props {
  kind: ImportKind;
  busy: boolean;
  onFiles: (files: File[]) => void;
}

export function DropZone({ kind, busy, onFiles }: Props): ReactNode {
  const { invitation, advice, formats, fileLabel } = WORDING[kind];
  const input = useRef<HTMLInputElement>(null);
  const [hovering, setHovering] = useState(false);

  function hover(event: DragEvent): void {
    event.preventDefault();
    setHovering(true);
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setHovering(false);
    if (!busy) onFiles([...event.dataTransfer.files]);
  }

  return (
    <Stack
      align="center"
      textAlign="center"
      gap="1"
      px="5"
      py={{ base: '8', md: '14' }}
      borderWidth="1px"
      borderStyle="dashed"
      borderRadius="l3"
      borderColor={hovering ? 'brand.solid' : 'border.emphasized'}
      bg={hovering ? 'brand.subtle' : 'bg.subtle'}
      onDragOver={hover}
      onDragLeave={() => setHovering(false)}
      onDrop={drop}
    >
      <Center boxSize="11" mb="3" borderRadius="l3" borderWidth="1px" bg="bg" color="brand.fg" boxShadow="xs">
        <FileUp size={20} />
      </Center>
      <Text textStyle="md" fontWeight="semibold">
        {invitation}
      </Text>
      <Text color="fg.muted" maxW="md">
        {advice} You will see what it holds before anything is added.
      </Text>
      <Button
        mt="4"
        mb="3"
        loading={busy}
        loadingText="Reading the file"
        onClick={() => input.current?.click()}
      >
        Choose a file
      </Button>
      <Text color="fg.muted" fontSize="xs">
        {formats}, up to {plural(MAX_TABLE_ROWS, 'row')} and {MAX_TABLE_SIZE}
      </Text>
      <input
        ref={input}
        hidden
        type="file"
        aria-label={fileLabel}
        accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.vcf,.vcard,text/csv,text/vcard,text/x-vcard"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // So that the same file, once corrected, can be chosen again.
          target.value = '';
        }}
      />
    </Stack>
  );
}
