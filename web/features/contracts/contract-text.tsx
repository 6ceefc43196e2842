import { Box, Heading, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { passagesOf } from '#shared/contract-text.ts';
import { formatInstant, type Instant } from '#shared/days.ts';
import { PAD } from '#shared/features/signature.ts';

/** Also on the public page, so it uses nothing of the staff app. */
export function ContractText({ body, children }: { body: string; children?: ReactNode }): ReactNode {
  return (
    <Stack
      gap="3"
      p={{ base: '4', md: '8' }}
      bg="bg"
      borderWidth="1px"
      borderRadius="l3"
      overflowWrap="anywhere"
    >
      {passagesOf(body).map(({ isHeading, text }, index) =>
        isHeading ? (
          <Heading key={index} as="h2" fontSize="1.08em" lineHeight="short" mt={index && '3'}>
            {text}
          </Heading>
        ) : (
          <Text key={index} whiteSpace="pre-wrap" lineHeight="tall">
            {text}
          </Text>
        ),
      )}
      {children}
    </Stack>
  );
}

export function Ink({ path }: { path: string }): ReactNode {
  return (
    <path
      d={path}
      fill="none"
      stroke="currentColor"
      strokeWidth={4}
      strokeLinecap="round"
      strokeLinejoin="round"
    />
  );
}

export function TypedName({ children }: { children: string }): ReactNode {
  return (
    <Text fontFamily="Georgia, serif" fontStyle="italic" fontSize="3xl" lineHeight="short">
      {children}
    </Text>
  );
}

export function SignatureMark({
  name,
  at,
  drawing,
}: {
  name: string;
  at: Instant;
  drawing: string | null;
}): ReactNode {
  return (
    <Box mt="4" maxW="xs">
      {drawing ? (
        <svg role="img" aria-label={`Signature of ${name}`} viewBox={`0 0 ${PAD.width} ${PAD.height}`}>
          <Ink path={drawing} />
        </svg>
      ) : (
        <TypedName>{name}</TypedName>
      )}
      <Text pt="1" mt="1" borderTopWidth="1px" borderColor="border.emphasized" fontWeight="medium">
        {name}
      </Text>
      <Text color="fg.muted" fontSize="sm">
        Signed {formatInstant(at)} Manila time
      </Text>
    </Box>
  );
}
