#version 330 core
uniform uint id;

out uvec2 pixel;

void main() {
    // NEW: the ID as it is. A positive float's bits sort as the float does.
    pixel = uvec2(id, floatBitsToUint(gl_FragCoord.z));
}
