import { Box, Flex, Text } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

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
