/** `setup.sh`, which Gradescope runs once, as root, on Ubuntu. */

const JAVA = 'Java';

/** What to install, and the programs or file endings that call for it. */
const NEEDED_BY: Record<string, string> = {
  'build-essential': 'gcc g++ cc c++ make cmake clang clang++ rustc cargo .c .cc .cpp',
  clang: 'clang clang++',
  cmake: 'cmake',
  [JAVA]: 'java javac .java',
  nodejs: 'node',
  'golang-go': 'go',
  cargo: 'rustc cargo',
  ghc: 'ghc runghc runhaskell',
  'ocaml-nox': 'ocaml ocamlc ocamlopt',
  'mono-devel': 'mcs mono',
  racket: 'racket raco',
  ruby: 'ruby',
  'python-is-python3': 'python',
};

const isScript = (name: string, text: string) => /(^|\/)makefile$|\.sh$/i.test(name) || text.startsWith('#!');

/** Finds the packages from the commands, the names of the course's files, and the scripts among those. */
export function packagesFor(commands: readonly string[], files: Readonly<Record<string, string>>): string[] {
  const scripts = Object.entries(files).map(([name, text]) => (isScript(name, text) ? text : name));
  const text = [...commands, ...scripts].join('\n').replace(/^\s*#(?!!).*/gm, '');
  const words = new Set(text.match(/\.?[\w+]+/g));
  const needed = Object.keys(NEEDED_BY).filter((name) =>
    NEEDED_BY[name].split(' ').some((by) => words.has(by)),
  );
  return ['python3', ...needed];
}

const INSTALL_JAVA = `
# The image's default Java is 11. The grader looks in /usr/local/bin first, so it uses this one.
version=21
apt-get install -y openjdk-21-jdk-headless || { version=17; apt-get install -y openjdk-17-jdk-headless; }
ln -sf "/usr/lib/jvm/java-$version-openjdk-$(dpkg --print-architecture)"/bin/* /usr/local/bin/
/usr/local/bin/javac --release 17 -version
`;

export const setupScript = (packages: readonly string[]): string => `#!/usr/bin/env bash
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
# Add any other package that your commands need to this line.
apt-get install -y ${packages.filter((name) => name !== JAVA).join(' ')}
${packages.includes(JAVA) ? INSTALL_JAVA : ''}`;
