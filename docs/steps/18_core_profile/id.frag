#version 330 core
uniform uint id;

out uvec2 pixel;

void main() {
    // NEW: the ID and the depth. The bits of a positive float sort in the same order as the float.
    pixel = uvec2(id, floatBitsToUint(gl_FragCoord.z));
}
