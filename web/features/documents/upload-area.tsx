import { Box, Center } from '@chakra-ui/react';
import { Camera, Upload } from 'lucide-react';
import { type ChangeEvent, type DragEvent, type ReactNode, useState } from 'react';
import { ERRORS } from '#shared/errors.ts';
import {
  DOCUMENT_TOO_LARGE,
  MAX_DOCUMENT_BYTES,
  MAX_DOCUMENT_SIZE,
  documentPermission,
} from '#shared/features/documents.ts';
import { useCan } from '#web/app/viewer.ts';
import type { Action } from '#web/ui/action.tsx';
import { toast } from '#web/ui/toast.ts';
import type { Place } from './document-labels.tsx';
import { UploadDialog } from './upload-dialog.tsx';

const MAX_FILES = 50;

interface Props {
  place: Place;
  /** Gets the buttons to show, and none for someone who may not upload. */
  children: (actions: { choose?: Action; photograph?: Action }) => ReactNode;
}

function refuseUnfit(file: File): boolean {
  const problem =
    file.size > MAX_DOCUMENT_BYTES ? DOCUMENT_TOO_LARGE : file.size === 0 && ERRORS.EMPTY_DOCUMENT[1];
  if (problem) toast.refusal(new Error(problem), `${file.name} was left out`);
  return Boolean(problem);
}

/** Takes files that are dropped anywhere on it, chosen, or photographed. */
export function UploadArea({ place, children }: Props): ReactNode {
  const can = useCan();
  const [chooser, setChooser] = useState<HTMLInputElement | null>(null);
  const [camera, setCamera] = useState<HTMLInputElement | null>(null);
  const [files, setFiles] = useState<File[]>([]);
  const [isOver, setOver] = useState(false);
  const mayPickClient = !place.tripId && can('crm:create');
  if (!mayPickClient && !can(documentPermission(place, 'create'))) return children({});

  function take(offered: File[]): void {
    if (offered.length > MAX_FILES)
      toast.refusal(new Error(`Upload at most ${MAX_FILES} files at a time.`), 'Too many files');
    else setFiles(offered.filter((file) => !refuseUnfit(file)));
  }

  function takeChosen({ target }: ChangeEvent<HTMLInputElement>): void {
    take(Array.from(target.files ?? []));
    target.value = '';
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  }

  const choose = { label: 'Upload', icon: Upload, run: () => chooser?.click() };
  const photograph = { label: 'Take a photo', icon: Camera, run: () => camera?.click() };
  return (
    <>
      <Box
        position="relative"
        minH={(place.bookingId ?? place.tripId) ? undefined : '50dvh'}
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
      >
        {children({ choose, photograph: matchMedia('(pointer: coarse)').matches ? photograph : undefined })}
        {isOver && (
          <Center
            position="absolute"
            inset="0"
            zIndex="docked"
            pointerEvents="none"
            border="2px dashed"
            borderColor="brand.solid"
            borderRadius="l3"
            bg="brand.subtle/90"
            color="brand.fg"
            fontWeight="medium"
          >
            Drop to upload, up to {MAX_DOCUMENT_SIZE} each
          </Center>
        )}
        <input
          ref={setChooser}
          hidden
          type="file"
          multiple
          aria-label="Files to upload"
          onChange={takeChosen}
        />
        <input
          ref={setCamera}
          hidden
          type="file"
          accept="image/*"
          capture="environment"
          aria-label="Photo to upload"
          onChange={takeChosen}
        />
      </Box>
      {files.length > 0 && <UploadDialog files={files} place={place} onClose={() => setFiles([])} />}
    </>
  );
}
