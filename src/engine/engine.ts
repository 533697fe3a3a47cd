import { Job } from '../base/job';
import { UserError } from '../base/user-error';
import { Call } from '../context/call';
import { Workspace, type WorkspaceOptions } from '../context/workspace';
import { anthologiesMethods } from '../features/anthologies/api';
import { catalogueMethods } from '../features/catalogue/api';
import { compareMethods } from '../features/compare/api';
import { concordanceMethods } from '../features/concordance/api';
import { indexingMethods } from '../features/indexing/api';
import { intertextsMethods } from '../features/intertexts/api';
import { notebookMethods } from '../features/notebook/api';
import { precocityMethods } from '../features/precocity/api';
import { quotationsMethods } from '../features/quotations/api';
import { styleMethods } from '../features/style/api';
import { trendsMethods } from '../features/trends/api';
import { wordsMethods } from '../features/words/api';
import { DamagedIndex } from '../store/checked-file';

const methods = {
  ...indexingMethods,
  ...catalogueMethods,
  ...wordsMethods,
  ...intertextsMethods,
  ...compareMethods,
  ...quotationsMethods,
  ...concordanceMethods,
  ...notebookMethods,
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
