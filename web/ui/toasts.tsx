import { Box, Portal, Stack, Toast, Toaster } from '@chakra-ui/react';
import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { toaster } from './toast.ts';

/** On a phone a dialog's form fills the screen, and its buttons are where toasts rise. */
const ABOVE_A_FORM = { 'body:has([role=dialog] > form) &': { mdDown: { translate: '0 -4rem' } } };

export function Toasts(): ReactNode {
  return (
    <Portal>
      <Toaster toaster={toaster} insetInline={{ mdDown: '4' }} css={ABOVE_A_FORM}>
        {({ type, title, description, action }) => (
          <Toast.Root
            width={{ md: 'sm' }}
            py="3"
            pe="9"
            borderRadius="l3"
            boxShadow="lg"
            css={{ '&[data-type]': { bg: 'bg.panel', color: 'fg' } }}
          >
            <Box color={type === 'error' ? 'fg.error' : 'fg.success'} mt="0.5">
              {type === 'error' ? <CircleAlert size={16} /> : <CircleCheck size={16} />}
            </Box>
            <Stack gap="0.5" flex="1" minW="0" overflowWrap="anywhere">
              <Toast.Title>{title}</Toast.Title>
              {description && (
                <Toast.Description color="fg.muted" opacity="1">
                  {description}
                </Toast.Description>
              )}
            </Stack>
            {action && (
              <Toast.ActionTrigger
                h="7"
                borderColor="border.emphasized"
                cursor="button"
                _hover={{ bg: 'bg.muted' }}
              >
                {action.label}
              </Toast.ActionTrigger>
            )}
            <Toast.CloseTrigger color="fg.muted" cursor="button" />
          </Toast.Root>
        )}
      </Toaster>
    </Portal>
  );
}
