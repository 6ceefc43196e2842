import { EXPORTERS, OFFICE } from '../roles.ts';

export default {
  'reports.list': OFFICE,
  'reports.run': OFFICE,
  'reports.records': OFFICE,
  'POST /files/exports/report': EXPORTERS,
};
