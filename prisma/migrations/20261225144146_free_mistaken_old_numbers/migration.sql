
-- An erasure may blot a name out of an order reference, and a void opening invoice gives up its number to the corrected one.
DROP TRIGGER frozen_once_issued ON "Invoice";
CREATE TRIGGER frozen_once_issued BEFORE UPDATE ON "Invoice"
  FOR EACH ROW WHEN (OLD.status <> 'draft' AND NOT (OLD.opening AND OLD.status = 'void'))
  EXECUTE FUNCTION keep_row(
    'status', 'balance', 'baseBalance', 'voidReason', 'version', 'clientId', 'searchText',
    'credited', 'nextDueDate', 'registeredNumber', 'orderReference'
  );
