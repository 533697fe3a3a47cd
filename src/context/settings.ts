import * as z from 'zod';
import { contributes } from '../../package.json';
import { UserError } from '../base/user-error';

const declared = contributes.configuration.properties;

type Declared = typeof declared;
type Widened<Value> = Value extends never[] ? string[] : Value;

export type SettingName = keyof Declared;

/** Settings by their full names, as in `settings.json`. Those of the editor itself, such as `files.exclude`, too. */
export type SettingValues = Record<string, unknown>;

/** The manifest is the one place where a setting's type and default are stated, for the editor and the command line. */
export class Settings {
  constructor(readonly values: SettingValues) {}

  get<Name extends SettingName>(name: Name): Widened<Declared[Name]['default']> {
    const value = this.values[name];
    if (value === undefined) return declared[name].default as Widened<Declared[Name]['default']>;
    const checked = z.fromJSONSchema(declared[name] as z.core.JSONSchema.JSONSchema).safeParse(value);
    if (!checked.success)
      throw new UserError(
        `The setting ${name} cannot be ${JSON.stringify(value)}. ${checked.error.issues[0].message}.`,
      );
    return checked.data as Widened<Declared[Name]['default']>;
  }
}
