export const codedError = (message: string, code: string): Error => Object.assign(new Error(message), { code });
