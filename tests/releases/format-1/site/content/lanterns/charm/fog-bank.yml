name: Fog Bank
circle: 010
text: No
