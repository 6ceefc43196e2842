-- The default permission matrix: V view, C create, E edit, D delete. Admin has everything and needs no rows.
INSERT INTO "RolePermission" (role, permission)
SELECT cell.role::"Role", matrix.resource || ':' || action
FROM (VALUES
  ('dashboard',       'V',    'V',    'V',    'V',   'V', 'V'),
  ('crm',             'VCED', 'VCE',  'V',    'V',   '',  ''),
  ('operations',      'VCED', 'VCED', '',     '',    '',  ''),
  ('finance',         'VCED', '',     'VCED', 'VCE', '',  ''),
  ('marketing',       'VCED', 'V',    '',     '',    '',  ''),
  ('emails',          'VCED', 'VCE',  '',     '',    '',  ''),
  ('tools_settings',  'VCED', 'V',    'V',    'V',   'V', ''),
  ('admin_dashboard', '',     '',     '',     '',    'V', ''),
  ('costs',           'V',    'V',    'V',    'V',   '',  ''),
  ('passports',       'V',    'V',    '',     '',    '',  ''),
  ('export',          'V',    '',     'V',    'V',   '',  '')
) AS matrix (resource, manager, staff, accountant, bookkeeper, developer, guest)
CROSS JOIN LATERAL (VALUES
  ('manager', manager), ('staff', staff), ('accountant', accountant),
  ('bookkeeper', bookkeeper), ('developer', developer), ('guest', guest)
) AS cell (role, letters)
CROSS JOIN unnest(ARRAY['view', 'create', 'edit', 'delete']) AS action
WHERE strpos(cell.letters, upper(left(action, 1))) > 0;

INSERT INTO "CashAccount" (id, name, methods) VALUES
  ('00000000-0000-7000-8000-000000000001', 'Cash on hand', '{cash}'),
  ('00000000-0000-7000-8000-000000000002', 'Bank', '{bank_transfer,cheque,card}'),
  ('00000000-0000-7000-8000-000000000003', 'GCash', '{gcash}'),
  ('00000000-0000-7000-8000-000000000004', 'Maya', '{maya}');
