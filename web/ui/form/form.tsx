import { Button, chakra, Flex, Grid, Stack, type SystemStyleObject, Text } from '@chakra-ui/react';
import {
  createContext,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useRef,
} from 'react';
import { Link } from 'react-router';
import { Notice } from '../notice.tsx';
import { DraftOffer } from './draft-offer.tsx';
import type { FormStatus } from './use-action-form.ts';

export const FormContext = createContext<FormStatus | null>(null);

interface FormProps {
  form: FormStatus;
  children: ReactNode;
}

/** The bare `<form>`. Screens use `Form` or `FormDialog`. */
export function FormElement({ form, css, children }: FormProps & { css?: SystemStyleObject }): ReactNode {
  // React bubbles events through portals, so a form opened from a picker must not submit the one under it.
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    event.stopPropagation();
    void form.save();
  }

  function submitOnControlEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
  }

  return (
    <FormContext value={form}>
      <chakra.form noValidate css={css} onSubmit={submit} onKeyDown={submitOnControlEnter}>
        {children}
      </chakra.form>
    </FormContext>
  );
}

export function FormProblem({ form: { problem, theirs } }: { form: FormStatus }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [problem]);

  if (!problem) return null;
  return (
    <div ref={box}>
      <Notice tone={theirs ? 'warning' : 'danger'}>
        {problem}
        {theirs && <Text mt="1">The fields that you left alone now show their changes.</Text>}
      </Notice>
    </div>
  );
}

export function Form({ form, children }: FormProps): ReactNode {
  return (
    <FormElement form={form}>
      <Stack gap="4">
        <DraftOffer draft={form.draft} />
        <FormProblem form={form} />
        {children}
      </Stack>
    </FormElement>
  );
}

/** Fields side by side, and one under another on a phone. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <Grid gap="4" alignItems="start" autoFlow={{ sm: 'column' }} autoColumns="minmax(0, 1fr)">
      {children}
    </Grid>
  );
}

export function SubmitButton({ form, children }: FormProps): ReactNode {
  return (
    <Button type="submit" loading={form.isSaving}>
      {form.theirs ? 'Save over their version' : children}
    </Button>
  );
}

interface FormFooterProps {
  form: FormStatus;
  submitLabel: string;
  /** Left out where the form has already saved itself. */
  cancelTo?: string;
  /** Stays in view beside the buttons, such as a running total. */
  children?: ReactNode;
}

/** A short page's foot can be at any height, so it keeps clear of the whole column that a corner button floats in. */
export const CLEAR_OF_CORNER = { 'body:has([data-corner-button]) &': { pe: { md: '10' } } };

/** The foot of a full-page form. */
export function FormFooter({ form, submitLabel, cancelTo, children }: FormFooterProps): ReactNode {
  return (
    <Flex
      data-page-foot
      css={CLEAR_OF_CORNER}
      position="sticky"
      bottom="0"
      zIndex="1"
      py="3"
      gap="2"
      align="center"
      wrap="wrap"
      bg="bg"
      borderTopWidth="1px"
    >
      {children}
      <Flex gap="2" ms="auto">
        {cancelTo && (
          <Button asChild variant="outline">
            <Link to={cancelTo}>Cancel</Link>
          </Button>
        )}
        <SubmitButton form={form}>{submitLabel}</SubmitButton>
      </Flex>
    </Flex>
  );
}
