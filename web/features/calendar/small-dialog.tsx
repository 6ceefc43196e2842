import { CloseButton, Dialog, Portal, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  description: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

export function SmallDialog({ title, description, onClose, children }: Props): ReactNode {
  return (
    <Dialog.Root open size="sm" placement="center" scrollBehavior="inside" onOpenChange={onClose}>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner px="4">
          <Dialog.Content>
            <Stack gap="3" p="5" overflowY="auto" overflowWrap="anywhere">
              <Stack gap="0.5" pe="7">
                <Dialog.Title textStyle="md">{title}</Dialog.Title>
                <Dialog.Description>{description}</Dialog.Description>
              </Stack>
              {children}
            </Stack>
            <CloseButton position="absolute" top="3" right="3" color="fg.muted" onClick={onClose} />
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
