import type { Category, EmailWording } from '#shared/features/email-templates.ts';

const SIGNATURE = 'Warm regards,\n{{agent.name}}\n{{agency.name}}\n{{agency.phone}}';

function letter(subject: string, ...paragraphs: string[]): EmailWording {
  return { subject, body: ['Dear {{client.first}},', ...paragraphs, SIGNATURE].join('\n\n') };
}

const ALREADY_PAID =
  'If you have already paid, thank you. Reply with your deposit slip or a screenshot, and we will match it.';

/** What a new template starts from, and what a rule sends while its category has no active template. */
export const STARTERS: Record<Category, EmailWording> = {
  general: letter(
    'A few details for your trip',
    'Thank you for getting in touch. To find the best options for you, we need to know:',
    '- where you would like to go, and on which dates\n- how many are travelling, with the ages of any children\n- the budget that you have in mind',
    'Rough answers are fine. We will come back to you with ideas and prices.',
  ),
  campaign: letter(
    'Where to next, {{client.first}}?',
    'The best fares and rooms for the coming long weekends go to those who plan early, and now is a good time to look.',
    'Reply with a place and a month, and we will send you a few options. Asking costs nothing.',
  ),
  welcome: letter(
    'Welcome to {{agency.name}}',
    'Thank you for choosing us. We can look after your flights, hotels, tours and visas, so that all you need to do is pack.',
    'Whenever you have a trip in mind, or only a question, reply to this email.',
  ),
  quote_follow_up: letter(
    'Any questions about {{quote.title}}?',
    'Have you had a chance to look at our quote for {{quote.title}} ({{quote.number}})?\nIt is valid until {{quote.until}}.',
    'If the dates, the hotel or the price are not quite right, tell us and we will rework it. If you would like to go ahead, just reply and we will start booking.',
  ),
  contract_reminder: letter(
    'Waiting for your signature: {{contract.title}}',
    'Your contract {{contract.number}} is still waiting for your signature. You can read and sign it on your phone:',
    '{{contract.link}}',
    'Please sign by {{contract.until}}. Anyone who has this link can sign, so please do not forward it.',
    'If anything in it is unclear, reply and we will go through it with you.',
  ),
  payment_reminder: letter(
    'Payment due {{invoice.due}} for {{invoice.number}}',
    'This is a friendly reminder that {{invoice.amount}} is due on {{invoice.due}} for {{invoice.number}}.',
    'How to pay: {{invoice.instructions}}',
    ALREADY_PAID,
  ),
  payment_overdue: letter(
    'Payment overdue for {{invoice.number}}',
    'We have not yet received {{invoice.amount}} for {{invoice.number}}, which was due by {{invoice.due}}. Please settle it when you can, or tell us if you need more time.',
    'How to pay: {{invoice.instructions}}',
    ALREADY_PAID,
  ),
  pre_departure: letter(
    'Your trip to {{trip.destination}} starts {{trip.start}}',
    'Not long now: you leave for {{trip.destination}} on {{trip.start}}. Before you go:',
    '- Check that the names on your tickets match your passports or IDs.\n- Save your tickets and vouchers on your phone, and print a copy.\n- Check your baggage allowance and your terminal.\n- If you are going abroad, have your visas and travel registrations ready.',
    'Your reference is {{trip.number}}. If anything is missing or has changed, tell us now, while there is time to fix it. Ingat!',
  ),
  welcome_home: letter(
    'Welcome home, {{client.first}}',
    'We hope that {{trip.destination}} was all you wished for.',
    'How did it go? We would love to hear what you enjoyed, and anything we could have done better. A line or two in reply is plenty.',
    'Thank you for travelling with us.',
  ),
  birthday_greeting: letter(
    'Happy birthday, {{client.name}}!',
    'Maligayang kaarawan! All of us at {{agency.name}} wish you a day with the people you love, and a year of good health and happy journeys.',
  ),
  win_back: letter(
    'It has been a while, {{client.first}}',
    'It has been some time since we last planned a trip together, and we would love to do it again.',
    'Is there somewhere you have been meaning to go? Reply with a place and a month, and we will put a few options together for you.',
  ),
};
