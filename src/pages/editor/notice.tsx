import { say } from '../../views/language.js';

/** A message at the foot of the page, which stays until it is closed or replaced. */
export interface Notice {
  readonly text: string;
  readonly isBad?: boolean;
  readonly actions?: readonly { readonly label: string; act(): void }[];
}

export const NoticeBar = ({ notice, onClose }: { notice?: Notice; onClose(): void }) => (
  <div role="status" class={`notice${notice?.isBad ? ' bad' : ''}`}>
    {notice && (
      <>
        <span>{notice.text}</span>
        {notice.actions?.map(({ label, act }) => (
          <button key={label} type="button" onClick={act}>
            {label}
          </button>
        ))}
        <button type="button" aria-label={say('page-close')} onClick={onClose}>
          ×
        </button>
      </>
    )}
  </div>
);
