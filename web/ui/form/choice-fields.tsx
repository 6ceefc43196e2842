import { Checkbox, Flex, NativeSelect, type SystemStyleObject, Text } from '@chakra-ui/react';
import { type ReactNode, useId } from 'react';
import type { FieldValues } from 'react-hook-form';
import { FieldFrame, type FieldProps, useField } from './field.tsx';

interface ChoiceProps<Values extends FieldValues> extends FieldProps<Values, string> {
  /** Each value, and what to call it. For records, use a picker. */
  options: Readonly<Record<string, string>>;
}

export function SelectField<Values extends FieldValues>(
  props: ChoiceProps<Values> & { placeholder?: string },
): ReactNode {
  const { value, onChange, input, frame } = useField<Values, string>(
    props,
    (key) => props.options[key] ?? key,
  );
  return (
    <FieldFrame {...frame}>
      <NativeSelect.Root>
        <NativeSelect.Field
          {...input}
          placeholder={props.placeholder ?? (value ? undefined : 'Choose…')}
          value={value ?? ''}
          onChange={(event) => onChange(event.target.value || null)}
        >
          {Object.entries(props.options).map(([key, label]) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </NativeSelect.Field>
        <NativeSelect.Indicator />
      </NativeSelect.Root>
    </FieldFrame>
  );
}

const SEGMENTS: SystemStyleObject = {
  w: 'full',
  h: { base: '10', md: '2.125rem' },
  p: '0.5',
  bg: 'bg.muted',
  borderRadius: 'l2',
  '& label': {
    position: 'relative',
    flex: 1,
    display: 'grid',
    placeItems: 'center',
    px: '2',
    borderRadius: 'l1',
    color: 'fg.muted',
    whiteSpace: 'nowrap',
  },
  '& label:has(:checked)': {
    bg: 'bg',
    color: 'fg',
    fontWeight: 'medium',
    boxShadow: '0 0 0 1px {colors.border.emphasized}',
  },
  '& label:has(:focus-visible)': { outline: '2px solid {colors.brand.solid}' },
  '& input': { position: 'absolute', inset: 0, boxSize: 'full', opacity: 0, cursor: 'button' },
};

/** For two to four short choices. */
export function SegmentedField<Values extends FieldValues>(props: ChoiceProps<Values>): ReactNode {
  const group = useId();
  const { value, onChange, frame } = useField<Values, string>(props, (key) => props.options[key] ?? key);
  return (
    <FieldFrame {...frame} label={undefined}>
      {!props.hideLabel && (
        <Text fontWeight="medium" textStyle="sm" aria-hidden>
          {props.label}
        </Text>
      )}
      <Flex role="radiogroup" aria-label={props.label} css={SEGMENTS}>
        {Object.entries(props.options).map(([key, label]) => (
          <label key={key}>
            <input
              type="radio"
              name={group}
              checked={key === value}
              disabled={props.disabled}
              onChange={() => onChange(key)}
            />
            {label}
          </label>
        ))}
      </Flex>
    </FieldFrame>
  );
}

export function CheckboxField<Values extends FieldValues>(props: FieldProps<Values, boolean>): ReactNode {
  const { value, onChange, input, frame } = useField<Values, boolean>(props, (on) => (on ? 'yes' : 'no'));
  return (
    <FieldFrame {...frame} label={undefined}>
      <Checkbox.Root
        size="sm"
        minH="6"
        colorPalette="brand"
        checked={value ?? false}
        onCheckedChange={({ checked }) => onChange(checked === true)}
      >
        <Checkbox.HiddenInput {...input} />
        <Checkbox.Control />
        <Checkbox.Label fontWeight="normal">{props.label}</Checkbox.Label>
      </Checkbox.Root>
    </FieldFrame>
  );
}
