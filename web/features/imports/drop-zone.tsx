import { Button, Center, Stack, Text } from '@chakra-ui/react';
import { FileUp } from 'lucide-react';
import { type DragEvent, type ReactNode, useRef, useState } from 'react';
import { MAX_TABLE_ROWS, MAX_TABLE_SIZE } from '#shared/files.ts';
import { plural } from '#shared/text.ts';

interface Props {
  busy: boolean;
  onFiles: (files: File[]) => void;
}

export function DropZone({ busy, onFiles }: Props): ReactNode {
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
        Bring in your contacts
      </Text>
      <Text color="fg.muted" maxW="md">
        Drop in a spreadsheet of your own, or an export from Google, Outlook or a phone. You will see what it
        holds before anything is added.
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
        Excel (.xlsx), CSV, TSV or vCard, up to {plural(MAX_TABLE_ROWS, 'row')} and {MAX_TABLE_SIZE}
      </Text>
      <input
        ref={input}
        hidden
        type="file"
        aria-label="Contacts file"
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
