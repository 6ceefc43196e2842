import { Box, Flex, Portal, Span, Text } from '@chakra-ui/react';
import { Timer } from 'lucide-react';
import type { ReactNode } from 'react';

/** It needs no button: any activity takes it away. A live region stays audible behind an open dialog. */
export function IdleWarning({ secondsLeft }: { secondsLeft: number | undefined }): ReactNode {
  return (
    <Portal>
      <Flex
        aria-live="assertive"
        position="fixed"
        top="4"
        insetX="4"
        justify="center"
        zIndex="max"
        pointerEvents="none"
      >
        {secondsLeft !== undefined && (
          <Flex
            gap="3"
            px="4"
            py="3"
            align="center"
            bg="sun.subtle"
            color="sun.fg"
            borderWidth="1px"
            borderColor="sun.solid"
            borderRadius="l3"
            boxShadow="lg"
          >
            <Timer size={20} />
            <Box>
              <Text fontWeight="semibold">You are about to be signed out</Text>
              <Text>Move the mouse, tap or press a key to stay.</Text>
            </Box>
            <Span
              aria-hidden
              textStyle="lg"
              fontWeight="semibold"
              fontVariantNumeric="tabular-nums"
              whiteSpace="nowrap"
            >
              {secondsLeft} s
            </Span>
          </Flex>
        )}
      </Flex>
    </Portal>
  );
}
