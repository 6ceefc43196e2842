import { Box, Button, CloseButton, Dialog, Flex, Portal, Stack } from '@chakra-ui/react';
import { type ReactNode, useEffect, useRef } from 'react';
import { DraftOffer } from './draft-offer.tsx';
import { FormElement, FormProblem, SubmitButton } from './form.tsx';
import type { FormStatus } from './use-action-form.ts';

interface Props {
  form: FormStatus;
  title: string;
  description?: ReactNode;
  submitLabel: string;
  /** Where Cancel would mislead, as beside Cancel booking. */
  closeLabel?: string;
  wide?: boolean;
  /** Lesser actions, at the start of the foot. On a phone they take the place of Cancel. */
  footer?: ReactNode;
  /** Selects the field that is focused on opening, where that is not the first. */
  startAt?: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered, so each opening starts with a fresh form. */
export function FormDialog({
  form,
  title,
  description,
  submitLabel,
  closeLabel = 'Cancel',
  wide,
  footer,
  startAt = 'input:enabled:not([type=radio]), textarea, select',
  onClose,
  children,
}: Props): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  const close = (): void => void form.mayClose().then((may) => may && onClose());
  const { setTitle } = form.draft;
  useEffect(() => setTitle(title), [setTitle, title]);

  return (
    <Dialog.Root
      open
      size={wide ? 'lg' : 'md'}
      scrollBehavior="inside"
      closeOnInteractOutside={false}
      onOpenChange={close}
      initialFocusEl={() => body.current?.querySelector(startAt) ?? null}
    >
      <Portal>
        <Dialog.Backdrop />
        <Dialog.Positioner>
          <Dialog.Content mdDown={{ maxW: 'full', h: '100dvh', maxH: 'none', my: '0', borderRadius: '0' }}>
            <FormElement form={form} css={{ display: 'flex', flexDirection: 'column', flex: 1, minH: 0 }}>
              <Flex px="5" pt="4" pb="2" gap="3" justify="space-between" align="start">
                <Box pt="1" minW="0">
                  <Dialog.Title textStyle="md">{title}</Dialog.Title>
                  {description && <Dialog.Description mt="0.5">{description}</Dialog.Description>}
                </Box>
                <CloseButton me="-2" color="fg.muted" onClick={close} />
              </Flex>
              <Stack ref={body} flex="1" gap="4" px="5" pt="2" pb="5" overflowY="auto">
                <DraftOffer draft={form.draft} />
                <FormProblem form={form} />
                {children}
              </Stack>
              <Flex px="5" py="3" gap="2" justify="end" borderTopWidth="1px">
                {footer && (
                  <Flex me="auto" ms="-2">
                    {footer}
                  </Flex>
                )}
                <Button variant="outline" hideBelow={footer ? 'md' : undefined} onClick={close}>
                  {closeLabel}
                </Button>
                <SubmitButton form={form}>{submitLabel}</SubmitButton>
              </Flex>
            </FormElement>
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
