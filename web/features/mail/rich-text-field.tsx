import { Box, Flex, IconButton, type SystemStyleObject, Text } from '@chakra-ui/react';
import { type ChainedCommands, type Editor, EditorContent, useEditor, useEditorState } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { Bold, Italic, Link2, List, ListOrdered, type LucideIcon, Quote, Underline } from 'lucide-react';
import { type ReactNode, type Ref, useEffect, useImperativeHandle } from 'react';
import type { FieldValues } from 'react-hook-form';
import { confirm } from '#web/ui/confirm.tsx';
import { FieldFrame, type FieldProps, useField } from '#web/ui/form/field.tsx';
import { FORMATTED_LOOK } from './formatted-look.ts';

const EXTENSIONS = [
  StarterKit.configure({
    code: false,
    codeBlock: false,
    heading: { levels: [2, 3] },
    link: { openOnClick: false, defaultProtocol: 'https' },
  }),
];

interface Format {
  name: string;
  label: string;
  icon: LucideIcon;
  toggle: (chain: ChainedCommands) => ChainedCommands;
}

const FORMATS: Format[] = [
  { name: 'bold', label: 'Bold', icon: Bold, toggle: (chain) => chain.toggleBold() },
  { name: 'italic', label: 'Italic', icon: Italic, toggle: (chain) => chain.toggleItalic() },
  { name: 'underline', label: 'Underline', icon: Underline, toggle: (chain) => chain.toggleUnderline() },
  { name: 'bulletList', label: 'Bullets', icon: List, toggle: (chain) => chain.toggleBulletList() },
  { name: 'orderedList', label: 'Numbers', icon: ListOrdered, toggle: (chain) => chain.toggleOrderedList() },
  { name: 'blockquote', label: 'Quotation', icon: Quote, toggle: (chain) => chain.toggleBlockquote() },
];

const PAPER: SystemStyleObject = {
  '& .tiptap': {
    px: '3',
    py: '2.5',
    minH: 'var(--paper-height)',
    outline: 'none',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
  '& .tiptap > * + *, & blockquote > * + *': { mt: '2.5' },
  // A link on a line of its own must be a target of at least 24 px.
  '& .tiptap a': { py: '1.5' },
  ...FORMATTED_LOOK,
};

async function toggleLink(editor: Editor): Promise<void> {
  if (editor.isActive('link')) return void editor.chain().focus().unsetLink().run();
  await confirm({
    title: 'Add a link',
    message: 'The selected words will lead to it.',
    reasonLabel: 'Web address',
    confirmLabel: 'Add link',
    run(typed) {
      const href = /^(https?:\/\/|mailto:|tel:)/i.test(typed) ? typed : `https://${typed}`;
      const link = { type: 'text', text: typed, marks: [{ type: 'link', attrs: { href } }] };
      const chain = editor.chain();
      return Promise.resolve(
        (editor.state.selection.empty ? chain.insertContent(link) : chain.setLink({ href })).run(),
      );
    },
  });
}

function Toolbar({ editor, children }: { editor: Editor; children: ReactNode }): ReactNode {
  const active = useEditorState({
    editor,
    selector: (state) =>
      ['link', ...FORMATS.map(({ name }) => name)].filter((name) => state.editor.isActive(name)),
  });
  const button = ({ name, label, icon: Icon }: Omit<Format, 'toggle'>, run: () => unknown): ReactNode => (
    <IconButton
      key={name}
      size="xs"
      colorPalette="gray"
      variant={active.includes(name) ? 'subtle' : 'ghost'}
      title={label}
      aria-label={label}
      aria-pressed={active.includes(name)}
      onClick={() => void run()}
    >
      <Icon />
    </IconButton>
  );
  return (
    <Flex
      role="group"
      aria-label="Formatting"
      p="1"
      gap="0.5"
      wrap="wrap"
      align="center"
      borderBottomWidth="1px"
    >
      {FORMATS.map((format) => button(format, () => format.toggle(editor.chain().focus()).run()))}
      {button({ name: 'link', label: 'Link', icon: Link2 }, () => toggleLink(editor))}
      <Flex ms="auto" gap="1" css={{ '& select': { h: '7', borderColor: 'transparent' } }}>
        {children}
      </Flex>
    </Flex>
  );
}

interface Props<Values extends FieldValues> extends FieldProps<Values, string> {
  /** In pixels, before it grows. */
  height?: number;
  autoFocus?: boolean;
  /** At the end of the toolbar. */
  tools?: ReactNode;
  /** Given a way to type at the caret. */
  typist?: Ref<(text: string) => void>;
}

/** Its value is HTML, which the server cleans. It is heavy, so load whatever uses it with `lazily`. */
export function RichTextField<Values extends FieldValues>(props: Props<Values>): ReactNode {
  const { value, onChange, input, frame } = useField<Values, string>(props);
  const { label, height = 200, tools } = props;
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: value ?? '',
    // Left undefined, it would take the focus.
    autofocus: props.autoFocus ? 'start' : false,
    // Its own style tag would break the content security policy.
    injectCSS: false,
    editorProps: {
      attributes: { role: 'textbox', 'aria-multiline': 'true', 'aria-label': label },
      // Control-Enter sends the form, and must not also break the line.
      handleKeyDown: (_view, { key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey),
    },
    onUpdate: (update) => onChange(update.editor.getHTML()),
  });

  // A template or recovered typing sets the value from outside.
  useEffect(() => {
    if (!editor.isDestroyed && !editor.isFocused && value !== editor.getHTML())
      editor.commands.setContent(value ?? '', { emitUpdate: false });
  }, [editor, value]);
  useImperativeHandle(
    props.typist,
    () => (text) => void editor.chain().focus().insertContent({ type: 'text', text }).run(),
    [editor],
  );
  const { ref } = input;
  useEffect(() => ref({ focus: () => editor.commands.focus() }), [ref, editor]);

  return (
    <FieldFrame {...frame} label={undefined}>
      {!props.hideLabel && <Text fontWeight="medium">{label}</Text>}
      <Box
        w="full"
        borderWidth="1px"
        borderRadius="l2"
        borderColor={frame.error ? 'border.error' : 'border'}
        _focusWithin={{ borderColor: 'brand.focusRing' }}
        css={{ ...PAPER, '--paper-height': `${height}px` }}
      >
        <Toolbar editor={editor}>{tools}</Toolbar>
        <EditorContent editor={editor} />
      </Box>
    </FieldFrame>
  );
}
