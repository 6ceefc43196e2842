import { Link as StyledLink } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function TextLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <StyledLink
      asChild
      display="inline"
      position="relative"
      textDecoration="underline"
      textDecorationColor="brand.emphasized"
      textUnderlineOffset="3px"
    >
      <Link to={to}>{children}</Link>
    </StyledLink>
  );
}
