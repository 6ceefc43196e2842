import { Button, Dialog, List, Portal, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';

export function AccessNotice({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog.Root open role="alertdialog" size="sm" placement="center" onOpenChange={onClose}>
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner px="4">
          <Dialog.Content p="5" gap="3">
            <Dialog.Title textStyle="md">Access notice</Dialog.Title>
            <Dialog.Description as="div" color="fg" spaceY="3">
              <Text>This site is for team members only.</Text>
              <List.Root ps="5" gap="1">
                <List.Item>Credentials must not be shared.</List.Item>
                <List.Item>Unsecured networks must not be used.</List.Item>
              </List.Root>
              <Text>Violations may bring disciplinary action or legal penalty.</Text>
            </Dialog.Description>
            <Button mt="2" onClick={onClose}>
              I understand
            </Button>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
