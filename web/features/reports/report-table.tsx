import { Box, chakra, type SystemStyleObject } from '@chakra-ui/react';
import { Fragment, type MouseEvent, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import type { ReportColumn, ReportValues } from '#shared/features/reports.ts';
import { showValue } from './show-value.ts';

interface TableRow {
  id: string;
  label: string;
  /** Under the row on a phone, in place of the columns left out there. */
  detail?: string;
  url: string | null;
  values: ReportValues;
}

interface Props {
  label: string;
  heading: string;
  columns: ReportColumn[];
  rows: TableRow[];
  totalLabel: string;
  totals: ReportValues;
}

// Styled once from the table, so that hundreds of cells cost no style work each.
const TABLE: SystemStyleObject = {
  width: 'full',
  // Room for a record's number beside two totals in the millions.
  '&:has([data-detail])': { mdDown: { fontSize: 'xs' } },
  '& th, & td': { h: '9', px: { base: '2', md: '3' }, py: '1', textAlign: 'start', fontWeight: 'normal' },
  '& [data-type=text]': { overflowWrap: 'anywhere', minW: { base: '5.25rem', md: '32' } },
  '& td:not([data-type=text])': { whiteSpace: 'nowrap' },
  '& :is([data-type=money], [data-type=count], [data-type=percent])': {
    textAlign: 'end',
    fontVariantNumeric: 'tabular-nums',
  },
  '& [data-secondary]': { hideBelow: 'md' },
  '& [data-zero]': { color: 'fg.subtle' },
  '& thead th': { bg: 'bg.subtle', color: 'fg.muted', fontSize: 'xs', fontWeight: 'medium' },
  '& tbody tr': { borderTopWidth: '1px', borderColor: 'border.muted' },
  '& tbody tr[data-detail]': { hideFrom: 'md', borderTopWidth: '0', color: 'fg.muted', fontSize: 'xs' },
  '& [data-detail] td[colspan]': {
    h: 'auto',
    pt: '0',
    pb: '2',
    whiteSpace: 'normal',
    overflowWrap: 'anywhere',
  },
  '& tbody tr:has(+ [data-detail]) th': { mdDown: { w: 'full' } },
  '& tbody tr:has(a)': { cursor: 'pointer', _hover: { bg: 'bg.subtle' } },
  '& a': {
    display: 'inline-block',
    py: '0.5',
    lineHeight: '1.25rem',
    fontWeight: 'medium',
    color: 'brand.fg',
  },
  '& tfoot :is(th, td)': { bg: 'bg.subtle', borderTopWidth: '1px', fontWeight: 'semibold' },
};

const flags = ({ type, secondary }: ReportColumn): object => ({
  'data-type': type,
  'data-secondary': secondary,
});

export function ReportTable({ label, heading, columns, rows, totalLabel, totals }: Props): ReactNode {
  const navigate = useNavigate();

  function openRow({ target }: MouseEvent, url: string | null): void {
    const onLink = target instanceof Element && target.closest('a');
    if (url && !onLink && !getSelection()?.toString()) void navigate(url);
  }

  const cells = (values: ReportValues): ReactNode =>
    columns.map((column) => (
      <td key={column.key} {...flags(column)} data-zero={values[column.key] === 0 || undefined}>
        {showValue(column.type, values[column.key])}
      </td>
    ));

  return (
    <Box role="region" aria-label={label} tabIndex={0} borderWidth="1px" borderRadius="l3" overflowX="auto">
      <chakra.table css={TABLE}>
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            {columns.map((column) => (
              <th key={column.key} scope="col" {...flags(column)}>
                {column.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, label, detail, url, values }) => (
            <Fragment key={id}>
              <tr onClick={(event) => openRow(event, url)}>
                <th scope="row" data-type="text">
                  {url ? <Link to={url}>{label}</Link> : label}
                </th>
                {cells(values)}
              </tr>
              {detail && (
                <tr data-detail onClick={(event) => openRow(event, url)}>
                  <td colSpan={columns.filter(({ secondary }) => !secondary).length + 1}>{detail}</td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
        {Object.keys(totals).length > 0 && (
          <tfoot>
            <tr>
              <th scope="row">{totalLabel}</th>
              {cells(totals)}
            </tr>
          </tfoot>
        )}
      </chakra.table>
    </Box>
  );
}
