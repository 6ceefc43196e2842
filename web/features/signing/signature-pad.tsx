import { Button, chakra, Flex, Stack, Text } from '@chakra-ui/react';
import { type PointerEvent, type ReactNode, useRef } from 'react';
import { MAX_DRAWING_LENGTH, PAD } from '#shared/features/signature.ts';
import { Ink } from '#web/features/contracts/contract-text.tsx';

interface Props {
  drawing: string;
  onChange: (change: (drawing: string) => string) => void;
}

/** In the pad's own units, so that turning the phone loses nothing. */
function pointOf({ currentTarget, clientX, clientY }: PointerEvent): string {
  const box = currentTarget.getBoundingClientRect();
  const scaled = (share: number, size: number): number => Math.round(Math.min(1, Math.max(0, share)) * size);
  return `${scaled((clientX - box.left) / box.width, PAD.width)} ${scaled((clientY - box.top) / box.height, PAD.height)}`;
}

export function SignaturePad({ drawing, onChange }: Props): ReactNode {
  // A resting palm is another pointer, and draws nothing.
  const pen = useRef<number>(null);
  const add = (step: string): void =>
    onChange((path) =>
      path.endsWith(step) || path.length + step.length > MAX_DRAWING_LENGTH ? path : path + step,
    );

  function begin(event: PointerEvent): void {
    if (pen.current !== null || event.button !== 0) return;
    pen.current = event.pointerId;
    event.currentTarget.setPointerCapture(event.pointerId);
    add(`M${pointOf(event)}L${pointOf(event)}`);
  }

  return (
    <Stack gap="1">
      <chakra.svg
        role="img"
        aria-label="Signature pad"
        viewBox={`0 0 ${PAD.width} ${PAD.height}`}
        w="full"
        bg="bg.subtle"
        borderWidth="1px"
        borderColor="border.emphasized"
        borderRadius="l2"
        cursor="crosshair"
        touchAction="none"
        userSelect="none"
        onPointerDown={begin}
        onPointerMove={(event) => event.pointerId === pen.current && add(`L${pointOf(event)}`)}
        onLostPointerCapture={(event) => {
          if (event.pointerId === pen.current) pen.current = null;
        }}
      >
        <path d={`M30 ${PAD.height - 50}H${PAD.width - 30}`} stroke="currentColor" opacity={0.25} />
        <Ink path={drawing} />
      </chakra.svg>
      <Flex align="center" justify="space-between">
        <Text color="fg.muted" fontSize="sm">
          Sign with your finger or mouse.
        </Text>
        <Button variant="ghost" onClick={() => onChange(() => '')}>
          Clear
        </Button>
      </Flex>
    </Stack>
  );
}
