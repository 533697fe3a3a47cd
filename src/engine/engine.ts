import { UserError } from '../corpus/user-error';
import { DamagedIndex } from '../store/checked-file';
import { Job } from '../store/job';
import { Call } from './call';
import { anthologiesMethods } from './methods/anthologies';
import { catalogueMethods } from './methods/catalogue';
import { commentaryMethods } from './methods/commentary';
import { indexingMethods } from './methods/indexing';
import { intertextsMethods } from './methods/intertexts';
import { precocityMethods } from './methods/precocity';
import { styleMethods } from './methods/style';
import { trendsMethods } from './methods/trends';
import { wordsMethods } from './methods/words';
import { Workspace, type WorkspaceOptions } from './workspace';

const methods = {
  ...indexingMethods,
  ...catalogueMethods,
  ...wordsMethods,
  ...intertextsMethods,
  ...commentaryMethods,
  ...trendsMethods,
  ...precocityMethods,
  ...styleMethods,
  ...anthologiesMethods,
};

/** Each method takes a Call and one object. Its parameters and result are plain JSON, since they cross processes. */
export type MethodName = keyof typeof methods;
export type Params<Name extends MethodName> = Parameters<(typeof methods)[Name]>[1];
export type Result<Name extends MethodName> = Awaited<ReturnType<(typeof methods)[Name]>>;

/** A call that meets damage in the index has it mended, and begins again. */
const MOST_MENDINGS = 4;

/** The one facade over all analyses, for the editor and the command line alike. */
export class Engine {
  private readonly workspace: Workspace;

  constructor(options: WorkspaceOptions) {
    this.workspace = new Workspace(options);
  }

  async call<Name extends MethodName>(name: Name, params: Params<Name>, job = new Job()): Promise<Result<Name>> {
    const method = methods[name] as (call: Call, params: Params<Name>) => Result<Name> | Promise<Result<Name>>;
    for (let mendings = 0; ; mendings++) {
      try {
        if (mendings) await this.workspace.update(job);
        return await method(new Call(this.workspace, job), params);
      } catch (error) {
        if (!(error instanceof DamagedIndex)) throw error;
        if (mendings === MOST_MENDINGS) {
          throw new UserError(
            `Lectio’s index keeps being damaged or removed. Check the disk that holds ${error.message}.`,
          );
        }
      }
    }
  }
}
