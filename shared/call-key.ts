/** Names one change. A page that heard no answer sends the change again under the same key. Scripts may leave it out. */
export const CALL_KEY_HEADER = 'x-lakbay-call';
