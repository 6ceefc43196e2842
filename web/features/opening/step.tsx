import { Box, Center, Flex, Heading, Stack, Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  number: number;
  done?: boolean;
  title: string;
  about: string;
  action: ReactNode;
  children?: ReactNode;
}

export function Step({ number, done, title, about, action, children }: Props): ReactNode {
  return (
    <Stack as="section" aria-label={title} gap="3">
      <Flex gap="3" align="start">
        <Center
          aria-hidden
          boxSize="6"
          flexShrink="0"
          borderRadius="full"
          fontSize="xs"
          fontWeight="semibold"
          bg={done ? 'brand.solid' : 'bg.muted'}
          color={done ? 'brand.contrast' : 'fg'}
        >
          {done ? <Check size={14} /> : number}
        </Center>
        <Flex
          flex="1"
          minW="0"
          columnGap="4"
          rowGap="2"
          align="start"
          direction={{ base: 'column', md: 'row' }}
        >
          <Box flex="1">
            <Heading as="h2" textStyle="sm" lineHeight="1.5rem">
              {title}
            </Heading>
            <Text color="fg.muted">{about}</Text>
          </Box>
          {action}
        </Flex>
      </Flex>
      {children && <Box ps={{ md: '9' }}>{children}</Box>}
    </Stack>
  );
}
