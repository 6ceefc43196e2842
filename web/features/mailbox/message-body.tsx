import { Button, chakra, Flex, Text } from '@chakra-ui/react';
import { ImageOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { emailBodyPath } from '#shared/features/mailbox.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';

export type Message = RouterOutputs['emails']['thread']['messages'][number];

/** Beyond this it scrolls, so that no email can push the page's own buttons out of reach. */
const MAX_HEIGHT = 2400;

function Frame({ src, title }: { src: string; title: string }): ReactNode {
  const [body, setBody] = useState<HTMLElement>();
  const [height, setHeight] = useState(48);
  useEffect(() => {
    if (!body) return undefined;
    const observer = new ResizeObserver(() => setHeight(Math.min(body.scrollHeight, MAX_HEIGHT)));
    observer.observe(body);
    return () => observer.disconnect();
  }, [body]);
  return (
    <chakra.iframe
      src={src}
      title={title}
      sandbox="allow-same-origin allow-popups allow-popups-to-escape-sandbox"
      w="full"
      borderRadius="l1"
      style={{ height }}
      onLoad={({ currentTarget }) => setBody(currentTarget.contentDocument?.body)}
    />
  );
}

export function MessageBody({ message }: { message: Message }): ReactNode {
  const [showsImages, setShowsImages] = useState(false);
  if (!message.hasHtml || message.status === 'draft') {
    return (
      <Text whiteSpace="pre-wrap" overflowWrap="anywhere">
        {message.body}
      </Text>
    );
  }
  return (
    <>
      {message.hasRemoteImages && !showsImages && (
        <Flex align="center" gap="2" color="fg.muted" wrap="wrap">
          <ImageOff size={14} />
          Pictures are hidden, since loading them tells the sender that you opened this.
          <Button size="xs" variant="outline" onClick={() => setShowsImages(true)}>
            Show pictures
          </Button>
        </Flex>
      )}
      <Frame
        // A new frame, because a new address in the old one would take a turn of the Back button.
        key={String(showsImages)}
        src={emailBodyPath(message.id) + (showsImages ? '?images=show' : '')}
        title={`Text of the email from ${message.from ?? 'us'}`}
      />
    </>
  );
}
