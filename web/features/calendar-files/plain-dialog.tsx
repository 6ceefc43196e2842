import { Box, Button, CloseButton, Dialog, Flex, Portal, Stack } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  description: string;
  action?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** For a dialog that has no form to fill in. */
export function PlainDialog({ title, description, action, onClose, children }: Props): ReactNode {
  return (
    <Dialog.Root open scrollBehavior="inside" closeOnInteractOutside={false} onOpenChange={onClose}>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner>
          <Dialog.Content mdDown={{ maxW: 'full', h: '100dvh', maxH: 'none', my: '0', borderRadius: '0' }}>
            <Flex px="5" pt="4" pb="2" gap="3" justify="space-between" align="start">
              <Box pt="1" minW="0">
                <Dialog.Title textStyle="md">{title}</Dialog.Title>
                <Dialog.Description mt="0.5">{description}</Dialog.Description>
              </Box>
              <CloseButton me="-2" color="fg.muted" onClick={onClose} />
            </Flex>
            <Stack flex="1" gap="4" px="5" pt="2" pb="5" overflowY="auto">
              {children}
            </Stack>
            <Flex px="5" py="3" gap="2" justify="end" borderTopWidth="1px">
              <Button variant="outline" onClick={onClose}>
                {action ? 'Cancel' : 'Done'}
              </Button>
              {action}
            </Flex>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
