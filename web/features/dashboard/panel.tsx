import { Box, Flex, Text } from '@chakra-ui/react';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface Row {
  to: string;
  mark: ReactNode;
  title: string;
  detail: ReactNode;
  aside?: ReactNode;
}

/** A short list of rows, each of which leads somewhere. */
export function Panel({ rows, whenEmpty }: { rows: Row[]; whenEmpty: string }): ReactNode {
  if (rows.length === 0) {
    return (
      <Text
        px="4"
        py="10"
        textAlign="center"
        color="fg.muted"
        borderWidth="1px"
        borderStyle="dashed"
        borderRadius="l3"
      >
        {whenEmpty}
      </Text>
    );
  }
  return (
    <Box as="ul" p="1" borderWidth="1px" borderRadius="l3" boxShadow="xs">
      {rows.map(({ to, mark, title, detail, aside }) => (
        <li key={to}>
          <Flex asChild p="2.5" gap="3" align="center" borderRadius="l2" _hover={{ bg: 'bg.subtle' }}>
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
              <Box color="fg.subtle">
                <ChevronRight size={14} />
              </Box>
            </Link>
          </Flex>
        </li>
      ))}
    </Box>
  );
}
