// Buttons, dialogues and the parts of forms.
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { act, view } from "../state/place.ts";
import type { Shared } from "../state/shared.ts";
import { Icon, type IconName } from "./Icon.tsx";
import { sentence } from "./notices.ts";

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** A `tool` has its label under its icon, and a `bare` one shows only the icon. */
  look?: "plain" | "primary" | "quiet" | "tool" | "bare";
  /** The key that presses it. */
  hotkey?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** Whether a quick second tap is meant, as it is for a step. */
  repeats?: boolean;
  /** Without this it submits its form. */
  onClick?(): void;
}

/** A disabled button keeps the focus, so that a keyboard's user is not sent back to the top. */
export function Button({
  label,
  icon,
  look = "plain",
  hotkey,
  pressed,
  disabled,
  repeats,
  onClick,
}: ButtonProps): JSX.Element {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      title={hotkey ? `${label} (${hotkey.replace("Arrow", "")})` : label}
      aria-keyshortcuts={hotkey}
      aria-pressed={pressed}
      aria-disabled={disabled}
      data-repeats={repeats}
      onClick={() => disabled || onClick?.()}
    >
      {icon && <Icon name={icon} />}
      <span class={look === "bare" ? "unseen" : undefined}>{label}</span>
    </button>
  );
}

export function Switch({ of, ...button }: ButtonProps & { of: Shared<boolean> }): JSX.Element {
  return <Button {...button} pressed={of.use()} onClick={() => of.set(!of.get())} />;
}

/** A button for one of the session's actions, which is disabled while that is not open. */
export function Action({
  does,
  onDone,
  ...button
}: ButtonProps & { does: string; onDone?(): void }): JSX.Element {
  const isOpen = view.use()?.actions.includes(does);
  return <Button {...button} disabled={!isOpen} onClick={() => act(does) && onDone?.()} />;
}

export function UndoRedo(): JSX.Element {
  return (
    <>
      <Action does="undo" look="tool" icon="undo" label="Undo" hotkey="u" repeats />
      <Action does="redo" look="tool" icon="redo" label="Redo" hotkey="r" repeats />
    </>
  );
}

interface DialogProps {
  title: string;
  onClose(): void;
  onSubmit?(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, onSubmit = onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opened = dialog.current;
    opened?.showModal();
    opened?.querySelector<HTMLElement>(":checked, textarea, .primary")?.focus();
    return () => opened?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <Form onSubmit={onSubmit}>
        <h2>{title}</h2>
        {children}
        <Button look="bare" icon="close" label="Close" onClick={onClose} />
      </Form>
    </dialog>
  );
}

export function Form({
  onSubmit,
  children,
}: {
  onSubmit(): void;
  children: ComponentChildren;
}): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form noValidate onSubmit={submit}>
      {children}
    </form>
  );
}

/** The library's reason for refusing what a form holds. */
export function Fault({ reason }: { reason: string }): JSX.Element {
  return (
    <p class="fault" role="alert">
      {reason && sentence(reason)}
    </p>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function Choice({
  label,
  value,
  onChange,
  options,
}: FieldProps & { options: [value: string, text: ComponentChildren][] }): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {options.map(([option, text]) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          <span>{text}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Select({
  label,
  value,
  onChange,
  options,
}: FieldProps & { options: string[] }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value || options[0]} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}

export function TextField({
  label,
  value,
  onChange,
  hint,
  numeric,
}: FieldProps & { hint?: string; numeric?: boolean }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        value={value}
        placeholder={hint}
        inputMode={numeric ? "numeric" : "text"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Stepper({
  label,
  value,
  onChange,
  least,
  most,
}: FieldProps & { least: number; most: number }): JSX.Element {
  const number = Number(value) || 0;
  const step = (by: number) => () => onChange(String(Math.max(least, Math.min(most, number + by))));
  return (
    <div class="stepper">
      <Button
        look="bare"
        icon="minus"
        label={`${label}: fewer`}
        disabled={number <= least}
        repeats
        onClick={step(-1)}
      />
      <TextField label={label} value={value} onChange={onChange} numeric />
      <Button
        look="bare"
        icon="plus"
        label={`${label}: more`}
        disabled={number >= most}
        repeats
        onClick={step(1)}
      />
    </div>
  );
}
