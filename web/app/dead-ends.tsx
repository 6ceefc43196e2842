import { Button, Text } from '@chakra-ui/react';
import { type ReactNode, useEffect } from 'react';
import { Link, useLocation } from 'react-router';
import { signOut } from '#web/features/users/sign-out.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { LonePage } from '#web/ui/lone-page.tsx';

export function NotFound(): ReactNode {
  const { pathname } = useLocation();
  useEffect(() => console.warn('404: no page at', pathname), [pathname]);

  return (
    <LonePage title="404" documentTitle="Page Not Found" subtitle="Oops! Page not found">
      <Text textAlign="center">The page you're looking for doesn't exist or has been moved.</Text>
      <Button asChild>
        <Link to="/">Return to Home</Link>
      </Button>
    </LonePage>
  );
}

export function AccessDenied(): ReactNode {
  return (
    <LonePage title="Access Denied">
      <Text textAlign="center">
        You don't have permission to access this page. Please contact your administrator if you believe you
        should have access to this resource.
      </Text>
      <ActionButton variant="solid" action={{ label: 'Go to Dashboard', to: '/' }} />
      <ActionButton action={{ label: 'Sign out to switch account', run: signOut }} />
    </LonePage>
  );
}
