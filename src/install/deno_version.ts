// Runs before anything else, so that an old Deno is named and does not fail on what it lacks.
const [major, minor] = Deno.version.deno.split(".").map(Number);

if (major < 2 || (major === 2 && minor < 8)) {
  console.error(
    `Parlor needs Deno 2.8 or newer, and this is ${Deno.version.deno}. ` +
      'Run "deno upgrade", or "npx -y deno@2.9.6 task play".',
  );
  Deno.exit(1);
}
