import { createSystem, defaultConfig, defineConfig } from '@chakra-ui/react';
import { colors, shadows } from './colors.ts';

const FONT = "'Inter Variable', system-ui, sans-serif";

// Phones zoom the page on a focused field whose text is under 16 px.
const fieldText = { textStyle: 'none', fontSize: { base: 'md', md: 'sm' }, px: '2.5' };
const fieldHeight = { base: 'sizes.10', md: '2.125rem' };
const fieldLook = { bg: 'bg', borderColor: 'border.emphasized', boxShadow: 'xs' };

const config = defineConfig({
  globalCss: {
    html: { colorScheme: 'light', scrollPaddingTop: '24' },
    'html.dark': { colorScheme: 'dark' },
    body: { fontSize: 'sm', fontOpticalSizing: 'auto' },
    '*::placeholder, *[data-placeholder]': { color: 'fg.subtle' },
    '*::selection': { bg: 'brand.emphasized' },
    'a:focus-visible': { outline: '2px solid', outlineColor: 'brand.solid', outlineOffset: '1px' },
    'h1, h2': { overflowWrap: 'anywhere' },
    '.lucide': { strokeWidth: '1.75', flexShrink: 0 },
  },
  theme: {
    tokens: {
      fonts: { body: { value: FONT }, heading: { value: FONT } },
      fontSizes: { sm: { value: '0.84375rem' } },
      cursor: { menuitem: { value: 'pointer' }, option: { value: 'pointer' } },
    },
    semanticTokens: {
      colors,
      shadows,
      radii: { l1: { value: '5px' }, l2: { value: '7px' }, l3: { value: '12px' } },
    },
    recipes: {
      button: {
        variants: {
          size: {
            md: {
              h: { base: '9', md: '8' },
              minW: { base: '9', md: '8' },
              px: '3',
              gap: '1.5',
              _icon: { width: '4', height: '4' },
            },
            sm: { h: '7', minW: '7', px: '2.5', gap: '1.5', _icon: { width: '3.5', height: '3.5' } },
          },
          variant: {
            solid: { colorPalette: 'brand', boxShadow: 'xs' },
            outline: { bg: 'bg', boxShadow: 'xs' },
          },
        },
      },
      input: {
        variants: {
          size: { md: { ...fieldText, '--input-height': fieldHeight } },
          variant: { outline: fieldLook },
        },
      },
      textarea: { variants: { size: { md: fieldText }, variant: { outline: fieldLook } } },
      link: { variants: { variant: { plain: { color: 'brand.fg' } } } },
      skeleton: { variants: { variant: { pulse: { background: 'bg.muted' } } } },
    },
    slotRecipes: {
      // Chakra's own are too faint to be seen as controls while they are off.
      checkbox: { slots: [], variants: { variant: { solid: { control: { borderColor: 'fg.subtle/70' } } } } },
      radioGroup: {
        slots: [],
        variants: { variant: { solid: { itemControl: { borderColor: 'fg.subtle/70' } } } },
      },
      switch: { slots: [], variants: { variant: { solid: { control: { bg: 'fg.subtle/70' } } } } },
      nativeSelect: {
        slots: [],
        variants: {
          size: {
            md: {
              root: { '--select-field-height': fieldHeight },
              field: { ...fieldText, px: undefined, ps: '2.5' },
            },
          },
          variant: { outline: { field: fieldLook } },
        },
      },
    },
  },
});

export const system = createSystem(defaultConfig, config);
