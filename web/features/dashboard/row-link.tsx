import { Box, Flex, Square, Text } from '@chakra-ui/react';
import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function Mark({ icon: Icon, palette }: { icon: LucideIcon; palette: string }): ReactNode {
  return (
    <Square
      size="9"
      borderRadius="l2"
      colorPalette={palette}
      bg="colorPalette.subtle"
      color="colorPalette.fg"
    >
      <Icon size={16} />
    </Square>
  );
}

interface Props {
  to: string;
  mark: ReactNode;
  title: string;
  detail: ReactNode;
  aside?: ReactNode;
}

export function RowLink({ to, mark, title, detail, aside }: Props): ReactNode {
  return (
    <Box as="li" minW="0">
      <Flex
        asChild
        className="group"
        h="full"
        p="2.5"
        gap="3"
        align="center"
        borderRadius="l2"
        _hover={{ bg: 'bg.subtle' }}
      >
        <Link to={to}>
          {mark}
          <Box flex="1" minW="0">
            <Text truncate fontWeight="medium">
              {title}
            </Text>
            <Text truncate color="fg.muted">
              {detail}
            </Text>
          </Box>
          {aside}
          <Box color="fg.subtle" md={{ opacity: 0, _groupHover: { opacity: 1 } }}>
            <ChevronRight size={14} />
          </Box>
        </Link>
      </Flex>
    </Box>
  );
}
